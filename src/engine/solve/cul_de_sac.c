/* A noose is a corridor that comes back to the junction that it left. One wall makes it a dead end.
 */
#include "search.h"

#include <mazeplay/base/bits.h>

static bool is_corridor(const Search *search, const Maze *remaining, Cell cell) {
    return maze_exit_count(remaining, cell) == 2 && cell != search->start &&
           !maze_is_goal(remaining, cell);
}

/* Where a corridor ends, which may be where it began. */
static Cell follow(const Search *search, const Maze *remaining, Cell from, Direction dir,
                   const Observer *watcher) {
    Cell cell = from + remaining->step[dir];
    for (; cell != from && is_corridor(search, remaining, cell); cell += remaining->step[dir]) {
        report_step(watcher, cell, MARK_ACTIVE);
        dir = lowest_bit(remaining->cells[cell] & ~(unsigned)side_bit(opposite(dir)));
    }
    return cell;
}

/* Fills a noose at this cell, and the stem that it may have hung from. Returns where that filling
 * ended; NO_CELL if there is no noose. */
static Cell fill_loop(const Search *search, Maze *remaining, Cell junction) {
    for (Direction dir = NORTH; dir < WAIT; dir++) {
        if (!maze_is_open(remaining, junction, dir) ||
            follow(search, remaining, junction, dir, NULL) != junction)
            continue;
        follow(search, remaining, junction, dir, search->watcher);
        maze_build_wall(remaining, junction, dir);
        return fill_dead_end(search, remaining, junction + remaining->step[dir]);
    }
    return NO_CELL;
}

bool search_cul_de_sac(Search *search) {
    Maze remaining;
    bool ok = fill_dead_ends(search, &remaining);
    uint64_t round = 0;
    for (Cell cell = 0; ok && cell < remaining.size; cell++) {
        Cell junction = is_corridor(search, &remaining, cell) ? NO_CELL : cell;
        /* A junction that has lost a branch may now be part of another noose. */
        while ((ok = search_progress(search, round++)) && junction &&
               (junction = fill_loop(search, &remaining, junction)))
            if (is_corridor(search, &remaining, junction))
                junction = follow(search, &remaining, junction,
                                  lowest_bit(remaining.cells[junction]), NULL);
    }
    ok = ok && search_remaining(search, &remaining);
    maze_free(&remaining);
    return ok;
}
