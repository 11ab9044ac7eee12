#include "distance_table.h"

#include <stdlib.h>

/* An item is a key or a gem. */
enum { MAX_ITEMS = 12, UNREACHABLE = UINT16_MAX };

struct DistanceTable {
    int count;
    size_t items[MAX_ITEMS];        /* their indexes among the pieces */
    uint16_t *steps[MAX_ITEMS + 1]; /* per cell: to each item, and then to a goal */
    /* Indexed by a set of items to collect and by an item: the steps from that item through the
     * whole set to a goal. */
    uint16_t (*remaining)[MAX_ITEMS];
};

static bool measure_by_walls(const Maze *maze, Cell from, uint16_t *steps, Error *error) {
    Distances distances = {0};
    const bool ok = distances_init(&distances, maze, error);
    if (ok) distances_measure(&distances, maze, from, NULL, 0);
    for (Cell cell = 0; ok && cell < maze->size; cell++)
        steps[cell] = (uint16_t)MIN(steps[cell], distances.steps[cell]);
    distances_free(&distances);
    return ok;
}

static bool relax_cell(const Board *board, Cell cell, uint16_t *steps) {
    const uint16_t before = steps[cell];
    for (Direction direction = NORTH; direction < WAIT; direction++)
        for (uint8_t flipped = 0; flipped < 2; flipped++) {
            Position at = {.player = cell, .held = UINT16_MAX, .flipped = flipped};
            if (board_move(board, &at, direction) & EV_BLOCKED) continue;
            /* A slide also collects a target that it passes over. */
            uint32_t nearest = steps[at.player],
                     reach = board_move_length(board, cell, direction, at.player);
            for (Cell on = cell; reach--;)
                if (!steps[on = maze_next(&board->maze, on, direction)]) nearest = 0;
            steps[cell] = (uint16_t)MIN(steps[cell], nearest + 1);
        }
    return steps[cell] < before;
}

/* A slide cannot be reversed, so a search from the target does not work. This sweeps all cells in
 * alternating order until no distance improves. */
static bool measure_by_moves(const Board *board, uint16_t *steps, const Observer *observer,
                             Error *error) {
    const uint32_t size = board->maze.size;
    for (uint64_t sweep = 0, changed = true; changed; sweep++) {
        if (!report_progress(observer, sweep, 0, error)) return false;
        changed = false;
        for (uint32_t i = 0; i < size; i++)
            changed |= relax_cell(board, sweep % 2 ? size - 1 - i : i, steps);
    }
    return true;
}

static uint16_t *steps_to(const Board *board, const Cell *cells, size_t count,
                          const Observer *observer, Error *error) {
    enum { MAX_GOALS = 8 };
    uint16_t *steps = allocate(board->maze.size, sizeof *steps, error);
    bool ok = steps;
    for (Cell cell = 0; ok && cell < board->maze.size; cell++) steps[cell] = UNREACHABLE;
    for (size_t i = 0; ok && i < MIN(count, MAX_GOALS); i++) {
        steps[cells[i]] = 0;
        ok = board->puzzle || measure_by_walls(&board->maze, cells[i], steps, error);
    }
    if (ok && (!board->puzzle || measure_by_moves(board, steps, observer, error))) return steps;
    free(steps);
    return NULL;
}

/* The fewest steps from a cell through the set of items `left` to a goal. */
static uint32_t shortest_route(const DistanceTable *table, Cell from, unsigned left) {
    uint32_t best = left ? UNREACHABLE : table->steps[table->count][from];
    for (int i = 0; i < table->count; i++)
        if (left >> i & 1)
            best = MIN(best, (uint32_t)table->steps[i][from] + table->remaining[left ^ 1U << i][i]);
    return best;
}

DistanceTable *distance_table_new(const Board *board, const Observer *observer, Error *error) {
    const Pieces *pieces = &board->pieces;
    DistanceTable *table = allocate(1, sizeof *table, error);
    bool ok = table;
    for (size_t i = 0; ok && i < pieces->count && table->count < MAX_ITEMS; i++) {
        if (!piece_is(&pieces->list[i], PIECE_COLLECTIBLE)) continue;
        table->items[table->count] = i;
        ok = (table->steps[table->count++] =
                  steps_to(board, &pieces->list[i].cell, 1, observer, error));
    }
    if (!ok ||
        !(table->steps[table->count] =
              steps_to(board, board->maze.goals, board->maze.goal_count, observer, error)) ||
        !(table->remaining =
              allocate((size_t)1 << table->count, sizeof *table->remaining, error))) {
        distance_table_free(table);
        return NULL;
    }
    for (unsigned left = 0; left < 1U << table->count; left++)
        for (int i = 0; i < table->count; i++)
            table->remaining[left][i] =
                (uint16_t)shortest_route(table, pieces->list[table->items[i]].cell, left);
    return table;
}

uint32_t distance_table_steps_left(const DistanceTable *table, const Board *board,
                                   const Position *position) {
    unsigned left = 0;
    for (int i = 0; i < table->count; i++)
        if (board_locate(board, position, &board->pieces.list[table->items[i]]) != NO_CELL)
            left |= 1U << i;
    return shortest_route(table, position->player, left);
}

void distance_table_free(DistanceTable *table) {
    if (!table) return;
    for (int i = 0; i <= table->count; i++) free(table->steps[i]);
    free(table->remaining);
    free(table);
}
