/* The Pledge algorithm: keeps a bearing, and follows a wall until its turns add up to 0.
 *
 * The algorithm is meant to lead out of a maze, and need not find a goal inside it. So that it
 * ends, the walker lets go of the wall only once at each cell, and gives up after a lap that brings
 * its count of turns no nearer to 0. */
#include "search.h"

#include <stdlib.h>

enum { LET_GO = 0x80 }; /* in `entry`: the walker has left the wall here before */

typedef struct {
    Cell cell;
    Direction dir, facing; /* the next move, and the last move that was not by stairs */
    int turns;             /* left turns minus right turns */
} PledgeWalker;

static Direction bearing_of(const Search *search) {
    const Place from = maze_place(search->maze, search->start),
                to = maze_place(search->maze, *search->maze->goals);
    if (abs(to.x - from.x) >= abs(to.y - from.y)) return to.x < from.x ? WEST : EAST;
    return to.y < from.y ? NORTH : SOUTH;
}

/* Counts the turn towards `dir` as min_turn to min_turn + 3 quarter turns to the left. */
static void turn(PledgeWalker *walker, Direction dir, int min_turn) {
    walker->dir = dir;
    if (dir >= UP) return;
    walker->turns +=
        ((int)walker->facing - (int)dir - min_turn + 2 * FLAT_DIRECTIONS) % FLAT_DIRECTIONS +
        min_turn;
    walker->facing = dir;
}

static bool walk_on(Search *search, PledgeWalker *walker, Mark mark, uint64_t *round) {
    walker->cell = search_step(search, walker->cell, walker->dir);
    report(search->watcher, EVENT_COST, walker->cell, (unsigned)abs(walker->turns));
    report_step(search->watcher, walker->cell, mark);
    search_reached_goal(search, walker->cell);
    return search_progress(search, (*round)++);
}

/* Follows the wall until the walker may let go, reaches a goal, or gives up. */
static bool follow_wall(Search *search, PledgeWalker *walker, uint64_t *round) {
    turn(walker, exit_after(search->maze, walker->cell, walker->dir), 0);
    for (PledgeWalker lap = *walker;;) {
        if (!walk_on(search, walker, MARK_OTHER, round)) return false;
        if (search->solution->goal != NO_CELL) return true;
        const bool straight = !walker->turns && walker->dir < UP;
        if (straight && !(search->entry[walker->cell] & LET_GO)) {
            search->entry[walker->cell] |= LET_GO;
            return true;
        }
        turn(walker, exit_after(search->maze, walker->cell, opposite(walker->dir)), -1);
        if (walker->cell != lap.cell || walker->dir != lap.dir) continue;
        if (abs(walker->turns) >= abs(lap.turns)) {
            search->solution->verdict = GAVE_UP;
            return true;
        }
        lap = *walker;
    }
}

bool search_pledge(Search *search) {
    const Solution *solution = search->solution;
    PledgeWalker walker = {search->start, bearing_of(search), bearing_of(search), 0};
    uint64_t round = 0;
    bool ok = true;
    if (!maze_exit_count(search->maze, walker.cell)) return true;
    report_step(search->watcher, walker.cell, MARK_ACTIVE);
    while (ok && solution->goal == NO_CELL && solution->verdict != GAVE_UP)
        ok = maze_is_open(search->maze, walker.cell, walker.dir)
                 ? walk_on(search, &walker, MARK_ACTIVE, &round)
                 : follow_wall(search, &walker, &round);
    return ok;
}
