/* Dead-end filling walls off the dead ends in a copy of the maze, then searches what remains.
 * Cul-de-sac filling also walls off corridors that loop back to the junction they left. One wall
 * turns such a loop into a dead end. */
#include "search.h"

#include <mazeplay/base/bits.h>

static bool is_corridor(const Search *search, const Maze *remaining, Cell cell) {
    return maze_exit_count(remaining, cell) == 2 && cell != search->start &&
           !maze_is_goal(remaining, cell);
}

/* If `cell` is a dead end, walls off its corridor. Returns the cell where the filling stopped. */
static Cell fill_dead_end(const Search *search, Maze *remaining, Cell cell) {
    while (maze_exit_count(remaining, cell) == 1 && cell != search->start &&
           !maze_is_goal(remaining, cell)) {
        const Direction dir = lowest_bit(remaining->cells[cell]);
        maze_build_wall(remaining, cell, dir);
        report_step(search->watcher, cell, MARK_OTHER);
        search->solution->visited++;
        cell = maze_next(remaining, cell, dir);
    }
    return cell;
}

/* Follows a corridor and returns the cell where it ends, which may be `from` again. */
static Cell follow(const Search *search, const Maze *remaining, Cell from, Direction dir,
                   const Observer *watcher) {
    Cell cell = maze_next(remaining, from, dir);
    for (; cell != from && is_corridor(search, remaining, cell);
         cell = maze_next(remaining, cell, dir)) {
        report_step(watcher, cell, MARK_ACTIVE);
        dir = lowest_bit(remaining->cells[cell] & ~(unsigned)side_bit(opposite(dir)));
    }
    return cell;
}

/* Fills one corridor that loops back to this junction, and any dead end that this leaves. Returns
 * the cell where the filling stopped, or NO_CELL if there is no such loop. */
static Cell fill_loop(const Search *search, Maze *remaining, Cell junction) {
    for (Direction dir = NORTH; dir < WAIT; dir++) {
        if (!maze_is_open(remaining, junction, dir) ||
            follow(search, remaining, junction, dir, NULL) != junction)
            continue;
        follow(search, remaining, junction, dir, search->watcher);
        maze_build_wall(remaining, junction, dir);
        return fill_dead_end(search, remaining, maze_next(remaining, junction, dir));
    }
    return NO_CELL;
}

static bool fill_loops(const Search *search, Maze *remaining) {
    bool ok = true;
    uint64_t round = 0;
    for (Cell cell = 0; ok && cell < remaining->size; cell++) {
        Cell junction = is_corridor(search, remaining, cell) ? NO_CELL : cell;
        /* A junction that has lost a branch may now be part of another loop. */
        while ((ok = search_progress(search, round++)) && junction &&
               (junction = fill_loop(search, remaining, junction)))
            if (is_corridor(search, remaining, junction))
                junction = follow(search, remaining, junction,
                                  lowest_bit(remaining->cells[junction]), NULL);
    }
    return ok;
}

static bool fill_and_search(const Search *search, bool loops_too) {
    Maze remaining;
    bool ok = maze_copy(&remaining, search->maze, search->error);
    for (Cell cell = 0; ok && cell < remaining.size; cell++) {
        fill_dead_end(search, &remaining, cell);
        ok = search_progress(search, cell);
    }
    /* Filling cannot remove every loop, so a breadth-first search picks the route. */
    Search rest = *search;
    rest.maze = &remaining;
    ok = ok && (!loops_too || fill_loops(search, &remaining)) && search_bfs(&rest);
    maze_free(&remaining);
    return ok;
}

bool search_dead_end(Search *search) {
    return fill_and_search(search, false);
}

bool search_cul_de_sac(Search *search) {
    return fill_and_search(search, true);
}
