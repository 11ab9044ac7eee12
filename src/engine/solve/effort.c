/* Estimates a maze's effort by simulating a person with a pencil. The person skips a dead end that
 * is short enough to see at a glance, at a fork usually heads towards the goal, and when stuck goes
 * back along the line to the last fork. The effort is the mean of several tries. */
#include "search.h"

#include <mazeplay/base/bits.h>
#include <mazeplay/engine/solve/difficulty.h>

#include <stdlib.h>
#include <string.h>

enum { DRAW_COST = 100, BACKTRACK_COST = 50, FORK_COST = 200 };
enum { CACHED = 0x80, LOOKAHEAD = 3, RANDOM_ONE_IN = 3 };
/* A large maze gets few tries, but each of them averages over many forks. */
enum { MAX_TRIES = 32, CELLS_FOR_ALL_TRIES = 1 << 21 };

typedef struct {
    const Maze *maze;
    uint8_t *entry;    /* per cell: 0, or 1 + the direction that led into it */
    uint8_t *openings; /* per cell: 0, or CACHED and the exits that are not obvious dead ends */
    Random random;
} HumanModel;

static bool is_obvious_dead_end(const Maze *maze, Cell cell, unsigned dir) {
    for (int seen = 0; seen < LOOKAHEAD << maze->tiles; seen++) {
        cell = maze_next(maze, cell, dir);
        const unsigned onward = maze->cells[cell] & CELL_EXITS & ~side_bit(opposite(dir));
        if (maze_is_goal(maze, cell) || has_several_bits(onward)) return false;
        if (!onward) return true;
        dir = lowest_bit(onward);
    }
    return false;
}

static unsigned openings_of(const HumanModel *model, Cell cell) {
    uint8_t *openings = &model->openings[cell];
    for (unsigned dir = 0; !(*openings & CACHED) && dir < DIRECTIONS; dir++)
        if (maze_is_open(model->maze, cell, dir) && !is_obvious_dead_end(model->maze, cell, dir))
            *openings |= side_bit(dir);
    *openings |= CACHED;
    return *openings & CELL_EXITS;
}

static unsigned list_choices(const HumanModel *model, Cell cell, Direction choices[DIRECTIONS]) {
    const Maze *maze = model->maze;
    const unsigned openings = openings_of(model, cell);
    unsigned count = 0;
    for (unsigned dir = 0; openings >> dir; dir++)
        if (openings >> dir & 1 && !model->entry[maze_next(maze, cell, dir)])
            choices[count++] = (Direction)dir;
    return count;
}

static Direction choose(HumanModel *model, Cell cell, Direction *choices, unsigned count) {
    const Maze *maze = model->maze;
    const int here = maze_least_steps(maze, cell, *maze->goals);
    unsigned towards_goal = 0;
    if (random_below(&model->random, RANDOM_ONE_IN))
        for (unsigned i = 0; i < count; i++)
            if (maze_least_steps(maze, maze_next(maze, cell, choices[i]), *maze->goals) < here)
                choices[towards_goal++] = choices[i];
    return choices[random_below(&model->random, towards_goal ? towards_goal : count)];
}

static bool try_once(HumanModel *model, const Observer *observer, Effort *effort, Error *error) {
    const Maze *maze = model->maze;
    Cell cell = maze->start;
    memset(model->entry, 0, maze->size);
    model->entry[cell] = ENTERED_AT_START;
    for (uint64_t round = 0; !maze_is_goal(maze, cell); round++) {
        Direction choices[DIRECTIONS];
        const unsigned count = list_choices(model, cell, choices);
        if (progress_due(round) && !report_progress(observer, round / 2, maze->size, error))
            return false;
        if (count) {
            const Direction dir = count > 1 ? choose(model, cell, choices, count) : choices[0];
            cell = maze_next(maze, cell, dir);
            model->entry[cell] = (uint8_t)(1 + dir);
            *effort += count > 1 ? DRAW_COST + FORK_COST : DRAW_COST;
        } else if (cell != maze->start) {
            cell = maze_previous(maze, cell, model->entry[cell] - 1);
            *effort += BACKTRACK_COST;
        } else {
            *effort = NO_EFFORT;
            break;
        }
    }
    return true;
}

bool maze_effort(const Maze *maze, const Observer *observer, Effort *effort, Error *error) {
    const int tries = clamp((int)(CELLS_FOR_ALL_TRIES / maze_cell_count(maze)), 1, MAX_TRIES);
    HumanModel model = {maze, allocate(maze->size, 1, error), allocate(maze->size, 1, error),
                        random_seeded(0)};
    bool ok = model.entry && model.openings;
    *effort = 0;
    for (int i = 0; ok && i < tries && *effort != NO_EFFORT; i++)
        ok = try_once(&model, observer, effort, error);
    /* Two tiles span the same distance as one cell and its wall. */
    if (*effort != NO_EFFORT) *effort /= (Effort)tries << maze->tiles;
    free(model.entry);
    free(model.openings);
    return ok;
}
