/* The Pledge algorithm: keeps a bearing, and follows a wall until its turns add up to 0.
 *
 * The algorithm is meant to lead out of a maze, and need not find a goal inside it. So that it
 * ends, the walker lets go of the wall only once at each cell, and gives up after a lap that brings
 * its count of turns no nearer to 0. */
#include "search.h"

#include <stdlib.h>

enum { LET_GO = 0x80 }; /* in `entry`: the walker has left the wall here before */

/* In degrees. On a square grid all are multiples of a right angle. On the others the walker counts
 * as back on its bearing when it is within STRAIGHT of it. */
enum { RIGHT_ANGLE = 90, FULL_CIRCLE = 360, STRAIGHT = 45, SHARPEST_RIGHT_TURN = -170 };

typedef struct {
    const Maze *maze;
    Cell cell;
    Direction dir; /* the next move */
    int bearing;
    int turned; /* from the bearing to the last move that was not by stairs; left is positive */
} PledgeWalker;

static int bearing_of(const Search *search) {
    const Point from = maze_centre(search->maze, search->start),
                to = maze_centre(search->maze, *search->maze->goals);
    if (fabs(to.x - from.x) >= fabs(to.y - from.y))
        return RIGHT_ANGLE * (to.x < from.x ? WEST : EAST);
    return RIGHT_ANGLE * (to.y < from.y ? NORTH : SOUTH);
}

/* The turn to the left that faces a side, from `least` to a full circle more than that. */
static int turn_to(const PledgeWalker *walker, int facing, Direction side, int least) {
    const int heading =
        (int)lround(maze_bearing(walker->maze, walker->cell, side) * FULL_CIRCLE / FULL_TURN);
    return ((facing - heading - least) % FULL_CIRCLE + FULL_CIRCLE) % FULL_CIRCLE + least;
}

static void turn(PledgeWalker *walker, Direction dir, int least) {
    walker->dir = dir;
    if (dir < maze_side_count(walker->maze))
        walker->turned += turn_to(walker, walker->bearing - walker->turned, dir, least);
}

/* Turns to the side that is nearest to the bearing, open or not. */
static void face_bearing(PledgeWalker *walker) {
    Direction best = (Direction)(walker->bearing / RIGHT_ANGLE);
    if (!maze_is_square(walker->maze)) {
        const Neighbourhood *around = maze_neighbourhood(walker->maze, walker->cell);
        for (int i = 0, least = FULL_CIRCLE; i < around->side_count; i++) {
            const int off =
                abs(turn_to(walker, walker->bearing, around->sides[i], -FULL_CIRCLE / 2));
            if (off < least) best = around->sides[i];
            least = MIN(least, off);
        }
    }
    turn(walker, best, SHARPEST_RIGHT_TURN);
}

static bool walk_on(Search *search, PledgeWalker *walker, Mark mark, uint64_t *round) {
    walker->cell = search_step(search, walker->cell, walker->dir);
    report(search->watcher, EVENT_COST, walker->cell,
           (unsigned)(abs(walker->turned) + STRAIGHT) / RIGHT_ANGLE);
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
        const bool straight =
            abs(walker->turned) <= STRAIGHT && walker->dir < maze_side_count(search->maze);
        if (straight && !(search->entry[walker->cell] & LET_GO)) {
            search->entry[walker->cell] |= LET_GO;
            return true;
        }
        turn(walker, exit_after(search->maze, walker->cell, opposite(walker->dir)),
             SHARPEST_RIGHT_TURN);
        if (walker->cell != lap.cell || walker->dir != lap.dir) continue;
        if (abs(walker->turned) >= abs(lap.turned)) {
            search->solution->verdict = GAVE_UP;
            return true;
        }
        lap = *walker;
    }
}

bool search_pledge(Search *search) {
    const Solution *solution = search->solution;
    PledgeWalker walker = {search->maze, search->start, .bearing = bearing_of(search)};
    uint64_t round = 0;
    bool ok = true;
    if (!maze_exit_count(search->maze, walker.cell)) return true;
    report_step(search->watcher, walker.cell, MARK_ACTIVE);
    while (ok && solution->goal == NO_CELL && solution->verdict != GAVE_UP) {
        face_bearing(&walker);
        ok = maze_is_open(search->maze, walker.cell, walker.dir)
                 ? walk_on(search, &walker, MARK_ACTIVE, &round)
                 : follow_wall(search, &walker, &round);
    }
    return ok;
}
