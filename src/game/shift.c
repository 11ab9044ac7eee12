/* Origin shift. Every cell points along its passage towards the origin. The origin points at a
 * neighbour, that neighbour drops its own pointer and is the origin, and the maze is perfect
 * again. */
#include "board.h"

#include <stdlib.h>

struct Shift {
    uint8_t *toward; /* per cell */
    Cell origin;
    uint64_t seed;
    uint32_t turn;
    Route log; /* for each move of the origin: its direction, then the pointer that was dropped */
};

bool shift_init(Board *board, Random *random, Error *error) {
    const Maze *maze = &board->maze;
    Shift *shift = board->shift = allocate(1, sizeof *shift, error);
    Distances distances = {0};
    const bool ok = shift && (shift->toward = allocate(maze->size, 1, error)) &&
                    distances_init(&distances, maze, error);
    if (ok) {
        shift->origin = maze_cell(maze, maze->width / 2, maze->height / 2, 0);
        shift->seed = random_next(random);
        distances_measure(&distances, maze, shift->origin, NULL, 0);
        for (uint32_t i = 1; i < distances.reached; i++)
            shift->toward[distances.order[i]] =
                (uint8_t)opposite(distances.ways[distances.order[i]]);
    }
    distances_free(&distances);
    return ok;
}

Cell board_origin(const Board *board) {
    return board->shift ? board->shift->origin : NO_CELL;
}

/* Stairs are neither built nor taken away; the origin only climbs those that are there. */
static bool may_go(const Board *board, Direction way) {
    const Shift *shift = board->shift;
    const Cell next = shift->origin + board->maze.step[way];
    if (way >= UP) return maze_is_open(&board->maze, shift->origin, way);
    return !maze_is_solid(&board->maze, next) && shift->toward[next] < UP;
}

static bool move_origin(Board *board, Random *random, Error *error) {
    Shift *shift = board->shift;
    Direction choices[DIRECTIONS] = {WAIT};
    uint32_t count = 0;
    for (Direction way = NORTH; way < WAIT; way++)
        if (may_go(board, way)) choices[count++] = way;
    const Direction way = choices[random_below(random, count)];
    const Cell next = shift->origin + board->maze.step[way];
    if (!route_add(&shift->log, way, error) || !route_add(&shift->log, shift->toward[next], error))
        return false;
    if (way == WAIT) return true;
    maze_build_wall(&board->maze, next, shift->toward[next]);
    maze_carve(&board->maze, shift->origin, way);
    shift->toward[shift->origin] = (uint8_t)way;
    shift->origin = next;
    return true;
}

void shift_back_to(Board *board, uint32_t turn) {
    Shift *shift = board->shift;
    if (!shift) return;
    shift->turn = turn;
    while (shift->log.length > (size_t)2 * turn * (size_t)board->rules.shift + 1) {
        const Direction dropped = shift->log.moves[--shift->log.length];
        const Direction way = shift->log.moves[--shift->log.length];
        if (way == WAIT) continue;
        maze_build_wall(&board->maze, shift->origin, opposite(way));
        maze_carve(&board->maze, shift->origin, dropped);
        shift->toward[shift->origin] = (uint8_t)dropped;
        shift->origin -= board->maze.step[way];
    }
}

bool shift_to_turn(Board *board, uint32_t turn, Error *error) {
    Shift *shift = board->shift;
    if (!shift) return true;
    if (turn < shift->turn) shift_back_to(board, turn);
    for (; shift->turn < turn; shift->turn++) {
        Random random = random_seeded(shift->seed + shift->turn);
        for (int i = 0; i < board->rules.shift; i++)
            if (!move_origin(board, &random, error)) return false;
    }
    return true;
}

void shift_free(Shift *shift) {
    if (!shift) return;
    free(shift->toward);
    route_free(&shift->log);
    free(shift);
}
