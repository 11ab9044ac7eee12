/* Tremaux's algorithm. The passages with one mark form the route back to the start, which `entry`
 * holds. Every other passage that has been walked has two marks. */
#include "search.h"

#include <stdlib.h>

bool search_tremaux(Search *search) {
    const Maze *maze = search->maze;
    uint8_t *const marked = allocate(maze->size, 1, search->error);
    bool ok = marked;
    Cell cell = search->start;
    Direction heading = EAST;
    report_step(search->watcher, cell, MARK_ACTIVE);
    for (uint64_t round = 0; ok && !search_reached_goal(search, cell); round++) {
        ok = search_progress(search, round);
        const unsigned unmarked = maze->cells[cell] & CELL_EXITS & ~(unsigned)marked[cell];
        if (!unmarked) {
            report_step(search->watcher, cell, MARK_OTHER);
            if (cell == search->start) break;
            cell = maze_previous(maze, cell, entry_direction(search, cell));
            continue;
        }
        while (!(unmarked >> heading & 1)) heading = (Direction)((heading + 1) % DIRECTIONS);
        const Cell next = maze_next(maze, cell, heading);
        marked[cell] |= side_bit(heading);
        marked[next] |= side_bit(opposite(heading));
        /* If a new passage leads to a visited cell, the walker comes straight back. */
        if (search->entry[next]) report(search->watcher, EVENT_STEP, next, 0);
        else cell = search_step(search, cell, heading);
        report_step(search->watcher, cell, MARK_ACTIVE);
    }
    free(marked);
    return ok;
}
