#include "search.h"

#include <stdlib.h>

bool cells_reserve(CellList *list, size_t needed, Error *error) {
    Cell *cells = reserve(list->cells, &list->capacity, needed, sizeof *cells, error);
    if (cells) list->cells = cells;
    return cells;
}

bool cells_add(CellList *list, Cell cell, Error *error) {
    if (list->count == list->capacity && !cells_reserve(list, list->count + 1, error)) return false;
    list->cells[list->count++] = cell;
    return true;
}

void cells_swap(CellList *a, CellList *b) {
    const CellList kept = *a;
    *a = *b;
    *b = kept;
}

static bool trace_route(const Search *search) {
    Solution *solution = search->solution;
    for (Cell cell = solution->goal; cell != search->start;) {
        const Direction way = way_into(search, cell);
        if (!route_add(&solution->route, way, search->error)) return false;
        cell -= search->maze->step[way];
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
    if (!search.ways) return false;
    search.ways[start] = WAY_START;
    const bool ok = (search_arrives(&search, start) || solver->run(&search)) &&
                    (solution->goal == NO_CELL || trace_route(&search));
    free(search.ways);
    if (!ok) route_free(&solution->route);
    return ok;
}
