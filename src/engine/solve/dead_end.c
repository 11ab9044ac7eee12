#include "search.h"

#include <mazeplay/base/bits.h>

Cell fill_dead_end(const Search *search, Maze *left, Cell cell) {
    while (maze_exit_count(left, cell) == 1 && cell != search->start && !maze_is_goal(left, cell)) {
        const Direction way = lowest_bit(left->cells[cell]);
        maze_build_wall(left, cell, way);
        report_step(search->watcher, cell, MARK_OTHER);
        search->solution->visited++;
        cell += left->step[way];
    }
    return cell;
}

bool fill_dead_ends(const Search *search, Maze *left) {
    bool ok = maze_copy(left, search->maze, search->error);
    for (Cell cell = 0; ok && cell < left->size; cell++) {
        fill_dead_end(search, left, cell);
        ok = search_progress(search, cell);
    }
    return ok;
}

bool search_remaining(const Search *search, const Maze *left) {
    Search rest = *search;
    rest.maze = left;
    return search_bfs(&rest);
}

bool search_dead_end(Search *search) {
    Maze left;
    const bool ok = fill_dead_ends(search, &left) && search_remaining(search, &left);
    maze_free(&left);
    return ok;
}
