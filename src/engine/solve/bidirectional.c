/* Breadth-first search from both ends. The two sides take turns to expand their whole frontier, so
 * they first meet on a shortest route. */
#include "search.h"

#include <stdlib.h>

enum { FROM_GOAL = 0x08 };

/* Reverses the goal's half of the route, so that `entry` can be traced from the goal to the
 * start. */
static void join_halves(Search *search, Cell near_goal, Direction dir) {
    for (;;) {
        const Direction onward = opposite(entry_direction(search, near_goal));
        search->entry[near_goal] = (uint8_t)(1 + dir);
        if (onward == WAIT) break;
        near_goal = maze_next(search->maze, near_goal, onward);
        dir = onward;
    }
    search->solution->goal = near_goal;
}

static bool advance(Search *search, const CellList *frontier, CellList *next_frontier,
                    unsigned side) {
    const Maze *maze = search->maze;
    next_frontier->count = 0;
    for (size_t i = 0; i < frontier->count; i++) {
        const Cell cell = frontier->cells[i];
        for (unsigned d = 0; d < DIRECTIONS; d++) {
            const Cell next = maze_next(maze, cell, d);
            if (!maze_is_open(maze, cell, d)) continue;
            if (!search->entry[next]) {
                search->entry[search_step(search, cell, d)] |= (uint8_t)side;
                report(search->watcher, EVENT_MARK, next, MARK_FRONTIER);
                if (!cells_add(next_frontier, next, search->error) ||
                    !search_progress(search, search->solution->visited))
                    return false;
            } else if ((search->entry[next] & FROM_GOAL) != side) {
                join_halves(search, side ? cell : next, side ? opposite(d) : (Direction)d);
                return true;
            }
        }
        report_step(search->watcher, cell, side ? MARK_OTHER : MARK_DONE);
    }
    return true;
}

bool search_bidirectional(Search *search) {
    const Maze *maze = search->maze;
    CellList frontiers[2] = {{0}, {0}}, next_frontier = {0};
    bool ok = cells_add(&frontiers[0], search->start, search->error);
    for (size_t i = 0; ok && i < maze->goal_count; i++) {
        search->entry[maze->goals[i]] = ENTERED_AT_START | FROM_GOAL;
        search->solution->visited++;
        ok = cells_add(&frontiers[1], maze->goals[i], search->error);
    }
    for (unsigned turn = 0; ok && frontiers[turn].count && search->solution->goal == NO_CELL;
         turn = !turn) {
        ok = advance(search, &frontiers[turn], &next_frontier, turn * FROM_GOAL);
        cells_swap(&frontiers[turn], &next_frontier);
    }
    free(frontiers[0].cells);
    free(frontiers[1].cells);
    free(next_frontier.cells);
    return ok;
}
