/* Runs a solver, and traces its route back from the goal. */
#include "search.h"

#include <stdlib.h>

static bool trace_route(const Search *search) {
    Solution *solution = search->solution;
    for (Cell cell = solution->goal; cell != search->start;) {
        const Direction dir = entry_direction(search, cell);
        if (!route_add(&solution->route, dir, search->error)) return false;
        cell = maze_previous(search->maze, cell, dir);
    }
    route_reverse(&solution->route);
    solution->verdict = SOLVED;
    return true;
}

bool solve(const Solver *solver, const Maze *maze, Cell start, const Observer *observer,
           Solution *solution, Error *error) {
    *solution = (Solution){.visited = 1};
    Search search = {maze,     start,    allocate(maze->size, 1, error),
                     solution, observer, watcher_of(observer),
                     error};
    if (!search.entry) return false;
    search.entry[start] = ENTERED_AT_START;
    const bool ok = (search_reached_goal(&search, start) || solver->run(&search)) &&
                    (solution->goal == NO_CELL || trace_route(&search));
    free(search.entry);
    if (!ok) route_free(&solution->route);
    return ok;
}
