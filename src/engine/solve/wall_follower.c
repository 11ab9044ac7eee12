/* The right-hand wall follower. It gives up if it comes back to its first move. */
#include "search.h"

/* The order in which a right hand meets the exits of a cell. Stairs are part of the cycle, so the
 * walk covers any perfect maze with several floors. */
static const Direction NEXT_TO_TRY[DIRECTIONS] = {
    [NORTH] = WEST, [WEST] = SOUTH, [SOUTH] = EAST, [EAST] = UP, [UP] = DOWN, [DOWN] = NORTH};

static Direction next_to_try(const Maze *maze, Cell cell, Direction side) {
    if (maze_is_square(maze)) return NEXT_TO_TRY[side];
    const Neighbourhood *around = maze_neighbourhood(maze, cell);
    for (int i = 1; i < around->side_count; i++)
        if (around->sides[i] == side) return around->sides[i - 1];
    return around->sides[around->side_count - 1];
}

Direction exit_after(const Maze *maze, Cell cell, Direction side) {
    do side = next_to_try(maze, cell, side);
    while (!maze_is_open(maze, cell, side));
    return side;
}

bool search_wall_follower(Search *search) {
    const Maze *maze = search->maze;
    Cell cell = search->start;
    if (!maze_exit_count(maze, cell)) return true;
    /* Begin with the hand on a wall, if the start has one. */
    Direction wall = NORTH;
    while (wall < WEST && maze_is_open(maze, cell, wall)) wall++;
    const Direction first = exit_after(maze, cell, wall);
    Direction dir = first;
    uint64_t round = 0;
    report_step(search->watcher, cell, MARK_ACTIVE);
    do {
        const bool again = search->entry[maze_next(maze, cell, dir)];
        cell = search_step(search, cell, dir);
        report_step(search->watcher, cell, again ? MARK_OTHER : MARK_ACTIVE);
        if (search_reached_goal(search, cell)) return true;
        if (!search_progress(search, round++)) return false;
        dir = exit_after(maze, cell, opposite(dir));
    } while (cell != search->start || dir != first);
    search->solution->verdict = GAVE_UP;
    return true;
}
