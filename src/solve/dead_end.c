#include "search.h"

/* Walls off a dead end and the corridor that leads to it. Returns how many cells that was. */
static uint32_t fill(const Search *search, Maze *left, Cell cell) {
    uint32_t filled = 0;
    for (; maze_exit_count(left, cell) == 1 && cell != search->start && !maze_is_goal(left, cell);
         filled++) {
        Direction way = NORTH;
        while (!maze_is_open(left, cell, way)) way++;
        maze_build_wall(left, cell, way);
        report_step(search->watcher, cell, MARK_OTHER);
        cell += left->step[way];
    }
    return filled;
}

bool search_dead_end(Search *search) {
    Maze left;
    bool ok = maze_copy(&left, search->maze, search->error);
    for (Cell cell = 0; ok && cell < left.size; cell++) {
        search->solution->visited += fill(search, &left, cell);
        ok = search_goes_on(search, cell);
    }
    /* Loops cannot be filled, so a search picks the route from what is left. */
    Search rest = *search;
    rest.maze = &left;
    ok = ok && search_bfs(&rest);
    maze_free(&left);
    return ok;
}
