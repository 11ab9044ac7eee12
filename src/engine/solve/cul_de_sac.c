/* A noose is a corridor that comes back to the junction that it left. One wall makes it a dead end.
 */
#include "search.h"

#include <mazeplay/base/bits.h>

static bool is_corridor(const Search *search, const Maze *left, Cell cell) {
    return maze_exit_count(left, cell) == 2 && cell != search->start && !maze_is_goal(left, cell);
}

/* Where a corridor ends, which may be where it began. */
static Cell follow(const Search *search, const Maze *left, Cell from, Direction way,
                   const Observer *watcher) {
    Cell cell = from + left->step[way];
    for (; cell != from && is_corridor(search, left, cell); cell += left->step[way]) {
        report_step(watcher, cell, MARK_ACTIVE);
        way = lowest_bit(left->cells[cell] & ~(unsigned)side_bit(opposite(way)));
    }
    return cell;
}

/* Fills a noose at this cell, and the stem that it may have hung from. Returns where that filling
 * ended; NO_CELL if there is no noose. */
static Cell fill_noose(const Search *search, Maze *left, Cell knot) {
    for (Direction way = NORTH; way < WAIT; way++) {
        if (!maze_is_open(left, knot, way) || follow(search, left, knot, way, NULL) != knot)
            continue;
        follow(search, left, knot, way, search->watcher);
        maze_build_wall(left, knot, way);
        return fill_dead_end(search, left, knot + left->step[way]);
    }
    return NO_CELL;
}

bool search_cul_de_sac(Search *search) {
    Maze left;
    bool ok = fill_dead_ends(search, &left);
    uint64_t round = 0;
    for (Cell cell = 0; ok && cell < left.size; cell++) {
        Cell knot = is_corridor(search, &left, cell) ? NO_CELL : cell;
        /* A junction that has lost a branch may now be part of another noose. */
        while ((ok = search_progress(search, round++)) && knot &&
               (knot = fill_noose(search, &left, knot)))
            if (is_corridor(search, &left, knot))
                knot = follow(search, &left, knot, lowest_bit(left.cells[knot]), NULL);
    }
    ok = ok && search_remaining(search, &left);
    maze_free(&left);
    return ok;
}
