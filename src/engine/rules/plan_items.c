/* The planner for keys, doors and gems. The best order depends only on the distances between those
 * stops. So a table by stop and by set of items held gives the steps left from each stop, however
 * large the maze is. */
#include "planners.h"

#include <stdlib.h>

/* The result of measuring from one cell. */
typedef struct {
    StopDistances distances;
    Cell goal; /* the nearest goal */
    uint32_t reached;
} MeasuredCell;

struct ItemTable {
    Distances bfs; /* unused in a perfect maze */
    int count;
    Cell stops[MAX_STOPS]; /* the items, then the doors */
    MeasuredCell stop_info[MAX_STOPS];
    uint32_t (*steps_left)[MAX_STOPS]; /* by the items held and the stop */
    StopDistances *by_cell;
};

static BfsQuery query_between(const Board *board, Cell from, Cell until) {
    return (BfsQuery){from, board->item_table->stops + item_count(&board->rules),
                      (size_t)board->rules.strength[RULE_KEYS], until};
}

static bool measure_by_bfs(const Board *board, Cell from, const Observer *observer,
                           MeasuredCell *info, Error *error) {
    ItemTable *table = board->item_table;
    const Maze *maze = &board->maze;
    const uint32_t *steps = table->bfs.steps;
    if (!distances_bfs(&table->bfs, maze, query_between(board, from, NO_CELL), observer, error))
        return false;
    *info = (MeasuredCell){.goal = maze->goals[0], .reached = table->bfs.reached};
    for (size_t i = 1; i < maze->goal_count; i++)
        if (steps[maze->goals[i]] < steps[info->goal]) info->goal = maze->goals[i];
    info->distances.to_goal = steps[info->goal];
    for (int i = 0; i < table->count; i++) info->distances.to_stop[i] = steps[table->stops[i]];
    return true;
}

static uint32_t steps_in_tree(const Board *board, BfsQuery query) {
    const uint32_t steps = tree_steps(&board->tree, query.from, query.until);
    for (const Cell *door = query.barriers; door < query.barriers + query.barrier_count; door++)
        if (*door != query.from && *door != query.until &&
            tree_steps(&board->tree, query.from, *door) +
                    tree_steps(&board->tree, *door, query.until) ==
                steps)
            return UNREACHED;
    return steps;
}

/* In a perfect maze the tree gives the distances without a search. */
static bool measure_from(const Board *board, Cell from, const Observer *observer,
                         MeasuredCell *info, Error *error) {
    const ItemTable *table = board->item_table;
    if (!board->perfect) return measure_by_bfs(board, from, observer, info, error);
    *info = (MeasuredCell){.goal = *board->maze.goals, .reached = board->tree.count};
    info->distances.to_goal = steps_in_tree(board, query_between(board, from, info->goal));
    for (int i = 0; i < table->count; i++) {
        const uint32_t steps = steps_in_tree(board, query_between(board, from, table->stops[i]));
        info->distances.to_stop[i] = steps;
        if (i >= item_count(&board->rules) && steps && steps != UNREACHED)
            info->reached -= tree_count_beyond(&board->tree, from, table->stops[i]);
    }
    return true;
}

/* `bfs_is_ready` says that measure_from has just searched from the start of the leg. */
static bool add_leg(const Board *board, BfsQuery leg, bool bfs_is_ready, const Observer *observer,
                    Route *route, Error *error) {
    Distances *distances = &board->item_table->bfs;
    if (board->perfect) return tree_route(&board->tree, leg.from, leg.until, route, error);
    return (bfs_is_ready || distances_bfs(distances, &board->maze, leg, observer, error)) &&
           distances_route(distances, &board->maze, leg.until, route, error);
}

/* Returns the steps left. `*next` is the stop to go to first, or -1 for the goal. */
static uint32_t choose_stop(const Board *board, const StopDistances *distances, unsigned held,
                            int *next) {
    const int items = item_count(&board->rules);
    uint64_t best = board_gems_left(board, held) ? UNREACHED : distances->to_goal;
    *next = -1;
    for (int i = 0; i < board->item_table->count; i++) {
        const bool useful =
            i < items ? !(held >> i & 1) : held >> (i - items) & 1 && distances->to_stop[i];
        if (!useful) continue;
        const uint64_t steps = (uint64_t)distances->to_stop[i] +
                               board->item_table->steps_left[i < items ? held | 1U << i : held][i];
        if (steps < best) *next = i;
        best = MIN(best, steps);
    }
    return (uint32_t)best;
}

uint32_t item_table_steps_left(const Board *board, const StopDistances *distances, unsigned held) {
    int next;
    return choose_stop(board, distances, held, &next);
}

static Cell stop_at(const Board *board, int index) {
    const int keys = board->rules.strength[RULE_KEYS], items = item_count(&board->rules);
    if (index < keys) return pieces_find(&board->pieces, &KEY_PIECE, index)->cell;
    if (index < items) return pieces_find(&board->pieces, &GEM_PIECE, index - keys)->cell;
    return pieces_find(&board->pieces, &DOOR_PIECE, index - items)->cell;
}

static bool fill_table(Board *board, const Observer *observer, Error *error) {
    ItemTable *table = board->item_table = allocate(1, sizeof *table, error);
    const int items = item_count(&board->rules);
    if (!table ||
        !(board->perfect ? board_tree(board, observer, error) != NULL
                         : distances_init(&table->bfs, &board->maze, error)) ||
        !(table->steps_left = allocate((size_t)1 << items, sizeof *table->steps_left, error)))
        return false;
    table->count = items + board->rules.strength[RULE_KEYS];
    for (int i = 0; i < table->count; i++) table->stops[i] = stop_at(board, i);
    for (int i = 0; i < table->count; i++)
        if (!measure_from(board, table->stops[i], observer, &table->stop_info[i], error))
            return false;
    for (unsigned held = 1U << items; held--;) {
        for (int i = 0; i < table->count; i++) table->steps_left[held][i] = UNREACHED;
        /* Passing a door does not change `held`, so the doors' entries depend on each other. Each
         * round allows a route through one more door. */
        for (int round = 0; round < board->rules.strength[RULE_KEYS]; round++)
            for (int i = items; i < table->count; i++)
                table->steps_left[held][i] =
                    item_table_steps_left(board, &table->stop_info[i].distances, held);
        for (int i = 0; i < items; i++)
            table->steps_left[held][i] =
                item_table_steps_left(board, &table->stop_info[i].distances, held);
    }
    return true;
}

/* Makes the table, unless the board has it. */
static bool prepare_table(Board *board, const Observer *observer, Error *error) {
    if (board->item_table || fill_table(board, observer, error)) return true;
    item_table_free(board->item_table);
    board->item_table = NULL;
    return false;
}

const StopDistances *item_table_distances(Board *board, const Observer *observer, Error *error) {
    const Maze *maze = &board->maze;
    if (!prepare_table(board, observer, error)) return NULL;
    if (board->item_table->by_cell) return board->item_table->by_cell;
    StopDistances *by_cell = allocate(maze_cell_count(maze), sizeof *by_cell, error);
    bool ok = by_cell;
    for (Cell cell = 0, number = 0; ok && cell < maze->size; cell++) {
        MeasuredCell info;
        if (maze_is_solid(maze, cell)) continue;
        ok = report_progress(observer, number, maze_cell_count(maze), error) &&
             measure_from(board, cell, NULL, &info, error);
        if (ok) by_cell[number++] = info.distances;
    }
    if (ok) board->item_table->by_cell = by_cell;
    else free(by_cell);
    return board->item_table->by_cell;
}

bool plan_items(Board *board, Position from, const Observer *observer, Solution *solution,
                Error *error) {
    if (!prepare_table(board, observer, error)) return false;
    ItemTable *table = board->item_table;
    for (Cell cell = from.player;;) {
        MeasuredCell info;
        int here = 0, next;
        while (here < table->count && table->stops[here] != cell) here++;
        const bool known = here < table->count;
        if (known) info = table->stop_info[here];
        else if (!measure_from(board, cell, observer, &info, error)) return false;
        solution->visited = MAX(solution->visited, info.reached);
        if (choose_stop(board, &info.distances, from.held, &next) == UNREACHED) return true;
        const BfsQuery leg = query_between(board, cell, next < 0 ? info.goal : table->stops[next]);
        if (!add_leg(board, leg, !known, observer, &solution->route, error)) return false;
        cell = leg.until;
        solution->verdict = SOLVED;
        if (next < item_count(&board->rules)) return true;
    }
}

void item_table_free(ItemTable *table) {
    if (!table) return;
    distances_free(&table->bfs);
    free(table->steps_left);
    free(table->by_cell);
    free(table);
}
