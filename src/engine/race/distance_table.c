#include "distance_table.h"

#include <stdlib.h>

enum { MOST_PRIZES = 12, FAR_OFF = UINT16_MAX };

struct DistanceTable {
    int count;
    size_t prizes[MOST_PRIZES];       /* their indexes among the pieces */
    uint16_t *steps[MOST_PRIZES + 1]; /* per cell: to each prize, and then to a goal */
    uint16_t (*onward)[MOST_PRIZES];  /* from a prize, by the set of the others that are left */
};

static bool spread_by_walls(const Maze *maze, Cell from, uint16_t *steps, Error *error) {
    Distances distances = {0};
    const bool ok = distances_init(&distances, maze, error);
    if (ok) distances_measure(&distances, maze, from, NULL, 0);
    for (Cell cell = 0; ok && cell < maze->size; cell++)
        steps[cell] = (uint16_t)MIN(steps[cell], distances.steps[cell]);
    distances_free(&distances);
    return ok;
}

static bool improve_by_moves(const Board *board, Cell cell, uint16_t *steps) {
    const uint16_t before = steps[cell];
    for (Direction way = NORTH; way < WAIT; way++)
        for (uint8_t flipped = 0; flipped < 2; flipped++) {
            Position at = {.player = cell, .held = UINT16_MAX, .flipped = flipped};
            if (board_move(board, &at, way) & EV_BLOCKED) continue;
            /* What lies on the way of a slide is taken too. */
            uint32_t nearest = steps[at.player],
                     reach = board_move_length(board, cell, way, at.player);
            for (Cell on = cell; reach--;)
                if (!steps[on += board->maze.step[way]]) nearest = 0;
            steps[cell] = (uint16_t)MIN(steps[cell], nearest + 1);
        }
    return steps[cell] < before;
}

/* A slide cannot be walked backwards, so this sweeps to and fro until nothing changes. */
static bool spread_by_moves(const Board *board, uint16_t *steps, const Observer *observer,
                            Error *error) {
    const uint32_t size = board->maze.size;
    for (uint64_t sweep = 0, changed = true; changed; sweep++) {
        if (!report_progress(observer, sweep, 0, error)) return false;
        changed = false;
        for (uint32_t i = 0; i < size; i++)
            changed |= improve_by_moves(board, sweep % 2 ? size - 1 - i : i, steps);
    }
    return true;
}

static uint16_t *steps_to(const Board *board, const Cell *cells, size_t count,
                          const Observer *observer, Error *error) {
    enum { MOST_GOALS = 8 };
    uint16_t *steps = allocate(board->maze.size, sizeof *steps, error);
    bool ok = steps;
    for (Cell cell = 0; ok && cell < board->maze.size; cell++) steps[cell] = FAR_OFF;
    for (size_t i = 0; ok && i < MIN(count, MOST_GOALS); i++) {
        steps[cells[i]] = 0;
        ok = board->puzzle || spread_by_walls(&board->maze, cells[i], steps, error);
    }
    if (ok && (!board->puzzle || spread_by_moves(board, steps, observer, error))) return steps;
    free(steps);
    return NULL;
}

static uint32_t round_trip(const DistanceTable *gauge, Cell from, unsigned left) {
    uint32_t best = left ? FAR_OFF : gauge->steps[gauge->count][from];
    for (int i = 0; i < gauge->count; i++)
        if (left >> i & 1)
            best = MIN(best, (uint32_t)gauge->steps[i][from] + gauge->onward[left ^ 1U << i][i]);
    return best;
}

DistanceTable *distance_table_new(const Board *board, const Observer *observer, Error *error) {
    const Pieces *pieces = &board->pieces;
    DistanceTable *gauge = allocate(1, sizeof *gauge, error);
    bool ok = gauge;
    for (size_t i = 0; ok && i < pieces->count && gauge->count < MOST_PRIZES; i++) {
        if (!piece_is(&pieces->list[i], PIECE_COLLECTIBLE)) continue;
        gauge->prizes[gauge->count] = i;
        ok = (gauge->steps[gauge->count++] =
                  steps_to(board, &pieces->list[i].cell, 1, observer, error));
    }
    if (!ok ||
        !(gauge->steps[gauge->count] =
              steps_to(board, board->maze.goals, board->maze.goal_count, observer, error)) ||
        !(gauge->onward = allocate((size_t)1 << gauge->count, sizeof *gauge->onward, error))) {
        distance_table_free(gauge);
        return NULL;
    }
    for (unsigned left = 0; left < 1U << gauge->count; left++)
        for (int i = 0; i < gauge->count; i++)
            gauge->onward[left][i] =
                (uint16_t)round_trip(gauge, pieces->list[gauge->prizes[i]].cell, left);
    return gauge;
}

uint32_t distance_table_steps_left(const DistanceTable *gauge, const Board *board,
                                   const Position *position) {
    unsigned left = 0;
    for (int i = 0; i < gauge->count; i++)
        if (board_locate(board, position, &board->pieces.list[gauge->prizes[i]]) != NO_CELL)
            left |= 1U << i;
    return round_trip(gauge, position->player, left);
}

void distance_table_free(DistanceTable *gauge) {
    if (!gauge) return;
    for (int i = 0; i <= gauge->count; i++) free(gauge->steps[i]);
    free(gauge->onward);
    free(gauge);
}
