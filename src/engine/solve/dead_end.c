/* Dead-end filling: walls off dead ends in a copy of the maze, then searches what remains. */
#include "search.h"

#include <mazeplay/base/bits.h>

Cell fill_dead_end(const Search *search, Maze *remaining, Cell cell) {
    while (maze_exit_count(remaining, cell) == 1 && cell != search->start &&
           !maze_is_goal(remaining, cell)) {
        const Direction dir = lowest_bit(remaining->cells[cell]);
        maze_build_wall(remaining, cell, dir);
        report_step(search->watcher, cell, MARK_OTHER);
        search->solution->visited++;
        cell += remaining->step[dir];
    }
    return cell;
}

bool fill_dead_ends(const Search *search, Maze *remaining) {
    bool ok = maze_copy(remaining, search->maze, search->error);
    for (Cell cell = 0; ok && cell < remaining->size; cell++) {
        fill_dead_end(search, remaining, cell);
        ok = search_progress(search, cell);
    }
    return ok;
}

bool search_remaining(const Search *search, const Maze *remaining) {
    Search rest = *search;
    rest.maze = remaining;
    return search_bfs(&rest);
}

bool search_dead_end(Search *search) {
    Maze remaining;
    const bool ok = fill_dead_ends(search, &remaining) && search_remaining(search, &remaining);
    maze_free(&remaining);
    return ok;
}
