/* A bot that solves a maze as a person with a pencil does. It passes by a dead end whose end is in
 * plain sight. At a fork it mostly takes the way that points at the goal. When it is stuck it goes
 * back along its line to the last fork. Its effort is the mean of several tries. */
#include "search.h"

#include <mazeplay/base/bits.h>
#include <mazeplay/engine/solve/difficulty.h>

#include <stdlib.h>
#include <string.h>

enum { DRAWING = 100, GOING_BACK = 50, CHOOSING = 200 };
enum { LOOKED = 0x80, GLANCE = 3, ONE_WHIM_IN = 3 };
/* The tries of a large maze are few, but each of them averages over many forks. */
enum { MOST_TRIES = 32, CELLS_FOR_ALL_TRIES = 1 << 21 };

typedef struct {
    const Maze *maze;
    uint8_t *ways;     /* per cell: 0, or 1 + the direction that led into it */
    uint8_t *openings; /* per cell: 0, or LOOKED and the ways that are no plain dead end */
    Place goal;
    Random random;
} Pencil;

static bool is_plain_dead_end(const Maze *maze, Cell cell, unsigned way) {
    for (int seen = 0; seen < GLANCE << maze->tiles; seen++) {
        cell += maze->step[way];
        const unsigned onward = maze->cells[cell] & CELL_EXITS & ~side_bit(opposite(way));
        if (maze_is_goal(maze, cell) || onward & (onward - 1)) return false;
        if (!onward) return true;
        way = lowest_bit(onward);
    }
    return false;
}

static unsigned openings_of(const Pencil *pencil, Cell cell) {
    uint8_t *openings = &pencil->openings[cell];
    for (unsigned way = 0; !(*openings & LOOKED) && way < DIRECTIONS; way++)
        if (maze_is_open(pencil->maze, cell, way) && !is_plain_dead_end(pencil->maze, cell, way))
            *openings |= side_bit(way);
    *openings |= LOOKED;
    return *openings & CELL_EXITS;
}

static unsigned list_ways(const Pencil *pencil, Cell cell, Direction ways[DIRECTIONS]) {
    const Maze *maze = pencil->maze;
    const unsigned openings = openings_of(pencil, cell);
    unsigned count = 0;
    for (unsigned way = 0; openings >> way; way++)
        if (openings >> way & 1 && !pencil->ways[cell + maze->step[way]])
            ways[count++] = (Direction)way;
    return count;
}

static Direction choose(Pencil *pencil, Cell cell, Direction *ways, unsigned count) {
    const Place at = maze_place(pencil->maze, cell), goal = pencil->goal;
    const bool nearer[DIRECTIONS] = {(goal.y < at.y), (goal.x > at.x), (goal.y > at.y),
                                     (goal.x < at.x), (goal.z > at.z), (goal.z < at.z)};
    unsigned tempting = 0;
    if (random_below(&pencil->random, ONE_WHIM_IN))
        for (unsigned i = 0; i < count; i++)
            if (nearer[ways[i]]) ways[tempting++] = ways[i];
    return ways[random_below(&pencil->random, tempting ? tempting : count)];
}

static bool try_once(Pencil *pencil, const Observer *observer, Effort *effort, Error *error) {
    const Maze *maze = pencil->maze;
    Cell cell = maze->start;
    memset(pencil->ways, 0, maze->size);
    pencil->ways[cell] = WAY_START;
    for (uint64_t round = 0; !maze_is_goal(maze, cell); round++) {
        Direction ways[DIRECTIONS];
        const unsigned count = list_ways(pencil, cell, ways);
        if (progress_due(round) && !report_progress(observer, round / 2, maze->size, error))
            return false;
        if (count) {
            const Direction way = count > 1 ? choose(pencil, cell, ways, count) : ways[0];
            cell += maze->step[way];
            pencil->ways[cell] = (uint8_t)(1 + way);
            *effort += count > 1 ? DRAWING + CHOOSING : DRAWING;
        } else if (cell != maze->start) {
            cell -= maze->step[pencil->ways[cell] - 1];
            *effort += GOING_BACK;
        } else {
            *effort = NO_EFFORT;
            break;
        }
    }
    return true;
}

bool maze_effort(const Maze *maze, const Observer *observer, Effort *effort, Error *error) {
    const int tries = clamp((int)(CELLS_FOR_ALL_TRIES / maze_cell_count(maze)), 1, MOST_TRIES);
    Pencil pencil = {maze, allocate(maze->size, 1, error), allocate(maze->size, 1, error),
                     maze_place(maze, maze->goals[0]), random_seeded(0)};
    bool ok = pencil.ways && pencil.openings;
    *effort = 0;
    for (int i = 0; ok && i < tries && *effort != NO_EFFORT; i++)
        ok = try_once(&pencil, observer, effort, error);
    /* Two tiles are as far as one cell with its wall. */
    if (*effort != NO_EFFORT) *effort /= (Effort)tries << maze->tiles;
    free(pencil.ways);
    free(pencil.openings);
    return ok;
}
