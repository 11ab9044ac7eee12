/* Hunt-and-kill on any grid.
 *
 * In a shape or among triangles, the first untouched cell need not be next to a carved one. So the
 * hunt goes through the carved cells for one with an untouched neighbour. A cell that has none
 * never gains one, so a hunt has to go back only as far as the earliest cell that the last walk
 * carved. */
#include "graph.h"

bool graph_hunt_and_kill(Generator *gen) {
    const Maze *maze = gen->maze;
    Cell cell = maze_first_open(maze), hunted = cell, hunt_from = cell;
    maze->cells[cell] = SPARE_BIT;
    report_step(gen->watcher, cell, MARK_ACTIVE);
    for (uint32_t done = 1; done < gen->count; done++) {
        if (!graph_progress(gen, done, done)) return false;
        unsigned sides = graph_untouched_sides(maze, cell);
        const bool hunts = !sides;
        for (; !sides; hunt_from += !sides)
            if (maze->cells[cell = hunt_from] & CELL_EXITS)
                sides = graph_untouched_sides(maze, cell);
        cell = graph_carve(gen, cell, graph_random_side(gen, sides));
        hunt_from = MIN(hunt_from, cell);
        if (hunts) report(gen->watcher, EVENT_MARK, hunted, MARK_DONE);
        if (hunts) hunted = cell;
        report_step(gen->watcher, cell, hunts ? MARK_ACTIVE : MARK_DONE);
    }
    report_step(gen->watcher, hunted, MARK_DONE);
    return true;
}
