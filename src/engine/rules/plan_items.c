/* Only the keys, gems and doors matter to the order of a tour, so a table over those stops and the
 * sets of items held gives the steps left from each, however large the maze. */
#include "planners.h"

#include <stdlib.h>

/* What is seen from one cell. */
typedef struct {
    StopDistances outlook;
    Cell goal; /* the nearest */
    uint32_t reached;
} View;

struct ItemTable {
    Distances distances; /* unless the maze is perfect */
    int count;
    Cell stops[MAX_STOPS]; /* the items, then the doors */
    View views[MAX_STOPS];
    uint32_t (*left)[MAX_STOPS]; /* by the items held and the stop */
    StopDistances *outlooks;
};

static BfsQuery reach_of(const Board *board, Cell from, Cell until) {
    return (BfsQuery){from, board->item_table->stops + item_count(&board->rules),
                      (size_t)board->rules.strength[RULE_KEYS], until};
}

static bool survey(const Board *board, Cell from, const Observer *observer, View *view,
                   Error *error) {
    ItemTable *tour = board->item_table;
    const Maze *maze = &board->maze;
    const uint32_t *steps = tour->distances.steps;
    if (!distances_bfs(&tour->distances, maze, reach_of(board, from, NO_CELL), observer, error))
        return false;
    *view = (View){.goal = maze->goals[0], .reached = tour->distances.reached};
    for (size_t i = 1; i < maze->goal_count; i++)
        if (steps[maze->goals[i]] < steps[view->goal]) view->goal = maze->goals[i];
    view->outlook.to_goal = steps[view->goal];
    for (int i = 0; i < tour->count; i++) view->outlook.to_stop[i] = steps[tour->stops[i]];
    return true;
}

static uint32_t steps_in_tree(const Board *board, BfsQuery reach) {
    const uint32_t steps = tree_steps(&board->tree, reach.from, reach.until);
    for (const Cell *door = reach.barriers; door < reach.barriers + reach.barrier_count; door++)
        if (*door != reach.from && *door != reach.until &&
            tree_steps(&board->tree, reach.from, *door) +
                    tree_steps(&board->tree, *door, reach.until) ==
                steps)
            return UNREACHED;
    return steps;
}

/* In a perfect maze it needs no survey. */
static bool look_round(const Board *board, Cell from, const Observer *observer, View *view,
                       Error *error) {
    const ItemTable *tour = board->item_table;
    if (!board->perfect) return survey(board, from, observer, view, error);
    *view = (View){.goal = *board->maze.goals, .reached = board->tree.count};
    view->outlook.to_goal = steps_in_tree(board, reach_of(board, from, view->goal));
    for (int i = 0; i < tour->count; i++) {
        const uint32_t steps = steps_in_tree(board, reach_of(board, from, tour->stops[i]));
        view->outlook.to_stop[i] = steps;
        if (i >= item_count(&board->rules) && steps && steps != UNREACHED)
            view->reached -= tree_count_beyond(&board->tree, from, tour->stops[i]);
    }
    return true;
}

/* `surveyed` says that look_round has just been where the leg begins. */
static bool add_leg(const Board *board, BfsQuery leg, bool surveyed, const Observer *observer,
                    Route *route, Error *error) {
    Distances *distances = &board->item_table->distances;
    if (board->perfect) return tree_route(&board->tree, leg.from, leg.until, route, error);
    return (surveyed || distances_bfs(distances, &board->maze, leg, observer, error)) &&
           distances_route(distances, &board->maze, leg.until, route, error);
}

/* `*next` is the stop to make for, or -1 for the goal. */
static uint32_t choose_stop(const Board *board, const StopDistances *outlook, unsigned held,
                            int *next) {
    const int items = item_count(&board->rules);
    uint64_t best = board_gems_left(board, held) ? UNREACHED : outlook->to_goal;
    *next = -1;
    for (int i = 0; i < board->item_table->count; i++) {
        const bool useful =
            i < items ? !(held >> i & 1) : held >> (i - items) & 1 && outlook->to_stop[i];
        if (!useful) continue;
        const uint64_t steps = (uint64_t)outlook->to_stop[i] +
                               board->item_table->left[i < items ? held | 1U << i : held][i];
        if (steps < best) *next = i;
        best = MIN(best, steps);
    }
    return (uint32_t)best;
}

uint32_t item_table_steps_left(const Board *board, const StopDistances *outlook, unsigned held) {
    int next;
    return choose_stop(board, outlook, held, &next);
}

static Cell stop_at(const Board *board, int index) {
    const int keys = board->rules.strength[RULE_KEYS], items = item_count(&board->rules);
    return (index < keys    ? pieces_find(&board->pieces, &KEY_PIECE, index)
            : index < items ? pieces_find(&board->pieces, &GEM_PIECE, index - keys)
                            : pieces_find(&board->pieces, &DOOR_PIECE, index - items))
        ->cell;
}

static bool fill_table(Board *board, const Observer *observer, Error *error) {
    ItemTable *tour = board->item_table = allocate(1, sizeof *tour, error);
    const int items = item_count(&board->rules);
    if (!tour ||
        !(board->perfect ? board_tree(board, observer, error) != NULL
                         : distances_init(&tour->distances, &board->maze, error)) ||
        !(tour->left = allocate((size_t)1 << items, sizeof *tour->left, error)))
        return false;
    tour->count = items + board->rules.strength[RULE_KEYS];
    for (int i = 0; i < tour->count; i++) tour->stops[i] = stop_at(board, i);
    for (int i = 0; i < tour->count; i++)
        if (!look_round(board, tour->stops[i], observer, &tour->views[i], error)) return false;
    for (unsigned held = 1U << items; held--;) {
        for (int i = 0; i < tour->count; i++) tour->left[held][i] = UNREACHED;
        /* Passing a door gains no item, so each round lets a way lead through one more. */
        for (int round = 0; round < board->rules.strength[RULE_KEYS]; round++)
            for (int i = items; i < tour->count; i++)
                tour->left[held][i] = item_table_steps_left(board, &tour->views[i].outlook, held);
        for (int i = 0; i < items; i++)
            tour->left[held][i] = item_table_steps_left(board, &tour->views[i].outlook, held);
    }
    return true;
}

/* Makes the table, unless the board has it. */
static bool tour_prepare(Board *board, const Observer *observer, Error *error) {
    if (board->item_table || fill_table(board, observer, error)) return true;
    item_table_free(board->item_table);
    board->item_table = NULL;
    return false;
}

const StopDistances *item_table_distances(Board *board, const Observer *observer, Error *error) {
    const Maze *maze = &board->maze;
    if (!tour_prepare(board, observer, error)) return NULL;
    if (board->item_table->outlooks) return board->item_table->outlooks;
    StopDistances *outlooks = allocate(maze_cell_count(maze), sizeof *outlooks, error);
    bool ok = outlooks;
    for (Cell cell = 0, number = 0; ok && cell < maze->size; cell++) {
        View view;
        if (maze_is_solid(maze, cell)) continue;
        ok = report_progress(observer, number, maze_cell_count(maze), error) &&
             look_round(board, cell, NULL, &view, error);
        if (ok) outlooks[number++] = view.outlook;
    }
    if (ok) board->item_table->outlooks = outlooks;
    else free(outlooks);
    return board->item_table->outlooks;
}

bool plan_items(Board *board, Position from, const Observer *observer, Solution *solution,
                Error *error) {
    if (!tour_prepare(board, observer, error)) return false;
    ItemTable *tour = board->item_table;
    for (Cell cell = from.player;;) {
        View view;
        int here = 0, next;
        while (here < tour->count && tour->stops[here] != cell) here++;
        const bool known = here < tour->count;
        if (known) view = tour->views[here];
        else if (!look_round(board, cell, observer, &view, error)) return false;
        solution->visited = MAX(solution->visited, view.reached);
        if (choose_stop(board, &view.outlook, from.held, &next) == UNREACHED) return true;
        const BfsQuery leg = reach_of(board, cell, next < 0 ? view.goal : tour->stops[next]);
        if (!add_leg(board, leg, !known, observer, &solution->route, error)) return false;
        cell = leg.until;
        solution->verdict = SOLVED;
        if (next < item_count(&board->rules)) return true;
    }
}

void item_table_free(ItemTable *tour) {
    if (!tour) return;
    distances_free(&tour->distances);
    free(tour->left);
    free(tour->outlooks);
    free(tour);
}
