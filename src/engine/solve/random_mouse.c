/* The random mouse: takes a random exit at each junction, and turns back only in a dead end. */
#include "search.h"

/* A random walk needs about the square of the cell count; the cap keeps it to a second or two. */
static uint64_t max_steps(const Maze *maze) {
    const uint64_t cells = maze_cell_count(maze);
    return MIN(20 * cells * cells + 1000, UINT64_C(100000000));
}

bool search_random_mouse(Search *search) {
    const Maze *maze = search->maze;
    Cell cell = search->start;
    if (!maze_exit_count(maze, cell)) return true;
    /* The seed comes from the maze, so that the same maze always gives the same result. */
    Random random = random_seeded(maze_checksum(maze));
    unsigned back = WAIT;
    for (uint64_t round = 0, limit = max_steps(maze); round < limit; round++) {
        uint8_t choices[DIRECTIONS];
        uint32_t count = 0;
        for (unsigned d = 0; d < DIRECTIONS; d++) {
            choices[count] = (uint8_t)d;
            count += maze_is_open(maze, cell, d) & (d != back);
        }
        const unsigned dir = count ? choices[random_below(&random, count)] : back;
        cell = search_step(search, cell, dir);
        back = opposite(dir);
        report_step(search->watcher, cell, MARK_DONE);
        if (search_reached_goal(search, cell)) return true;
        if (!search_progress(search, round)) return false;
    }
    search->solution->verdict = GAVE_UP;
    return true;
}
