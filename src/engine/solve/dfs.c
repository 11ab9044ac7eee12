#include "search.h"

/* Depth-first search. `entry` serves as the stack, since it leads back to the start. */
bool search_dfs(Search *search) {
    const Maze *maze = search->maze;
    Cell cell = search->start;
    report_step(search->watcher, cell, MARK_ACTIVE);
    for (uint64_t round = 0; !search_reached_goal(search, cell); round++) {
        if (!search_progress(search, round)) return false;
        unsigned d = 0;
        while (d < DIRECTIONS &&
               (!maze_is_open(maze, cell, d) || search->entry[maze_next(maze, cell, d)]))
            d++;
        if (d < DIRECTIONS) {
            cell = search_step(search, cell, d);
            report_step(search->watcher, cell, MARK_ACTIVE);
            continue;
        }
        report_step(search->watcher, cell, MARK_DONE);
        if (cell == search->start) break;
        cell = maze_previous(maze, cell, entry_direction(search, cell));
    }
    return true;
}
