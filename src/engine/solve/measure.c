/* Computes the statistics of a maze. */
#include "search.h"

#include <mazeplay/engine/maze/ways.h>

#include <math.h>
#include <stdlib.h>

/* Counts the parts of the maze that are sealed off from each other. */
static bool count_parts(const Maze *maze, const Observer *observer, uint32_t *parts, Error *error) {
    uint8_t *const seen = allocate(maze->size, 1, error);
    CellList stack = {0};
    uint32_t done = 0;
    bool ok = seen;
    for (Cell first = 0; ok && first < maze->size; first++) {
        if (seen[first] || maze_is_solid(maze, first)) continue;
        ++*parts;
        seen[first] = true;
        for (ok = cells_add(&stack, first, error); ok && stack.count;) {
            const Cell cell = stack.cells[--stack.count];
            ok = !progress_due(++done) || report_progress(observer, done, maze->size, error);
            for (unsigned d = 0; ok && d < DIRECTIONS; d++) {
                const Cell next = maze_next(maze, cell, d);
                if (!maze_is_open(maze, cell, d) || seen[next]) continue;
                seen[next] = true;
                ok = cells_add(&stack, next, error);
            }
        }
    }
    free(seen);
    free(stack.cells);
    return ok;
}

static double ratio(double part, double whole) {
    return whole > 0 ? part / whole : (double)NAN;
}

/* A turn is a move with another name than the one before, so following a ring is none. */
static uint32_t count_turns(const Maze *maze, const Route *route) {
    uint32_t turns = 0;
    Cell cell = maze->start;
    for (size_t i = 1; i < route->length; i++) {
        const Way before = maze_way(maze, cell, route->moves[i - 1]);
        cell = maze_next(maze, cell, route->moves[i - 1]);
        turns += maze_way(maze, cell, route->moves[i]) != before;
    }
    return turns;
}

static bool measure_route(const Maze *maze, const Observer *observer, Measures *measures,
                          Error *error) {
    Solution solution;
    if (!solve(SHORTEST_ROUTE, maze, maze->start, observer, &solution, error)) return false;
    const Route *route = &solution.route;
    measures->solved = solution.verdict == SOLVED;
    measures->solution_length = (uint32_t)route->length;
    measures->turns = count_turns(maze, route);
    measures->twist =
        ratio(measures->solution_length,
              measures->solved ? maze_least_steps(maze, maze->start, solution.goal) : 0);
    route_free(&solution.route);
    return true;
}

bool measure(const Maze *maze, const Observer *observer, Measures *measures, Error *error) {
    *measures = (Measures){0};
    uint32_t horizontal = 0, vertical = 0, stairs = 0, parts = 0;
    for (Cell cell = 0; cell < maze->size; cell++) {
        const int exits = maze_exit_count(maze, cell);
        measures->open_cells += !maze_is_solid(maze, cell);
        measures->dead_ends += exits == 1;
        measures->junctions += exits > 2;
        horizontal += maze_is_open(maze, cell, EAST);
        vertical += maze_is_open(maze, cell, SOUTH);
        stairs += maze_is_open(maze, cell, UP);
    }
    if (!count_parts(maze, observer, &parts, error)) return false;
    /* On every grid these three directions count each passage once. */
    const uint32_t passages = horizontal + vertical + stairs;
    measures->loops = passages + parts - measures->open_cells;
    measures->perfect = parts == 1 && !measures->loops;
    measures->river = ratio(measures->open_cells, measures->dead_ends);
    measures->bias = !maze_is_square(maze) ? (double)NAN
                     : passages            ? ((double)horizontal - vertical) / passages
                                           : 0;
    return measure_route(maze, observer, measures, error);
}
