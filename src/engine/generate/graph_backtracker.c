/* The recursive backtracker on any grid. Its stack holds the directions that it came by. */
#include "graph.h"

#include <stdlib.h>

bool graph_backtracker(Generator *gen) {
    const Maze *maze = gen->maze;
    uint8_t *const stack = allocate(gen->count, 1, gen->error), *top = stack;
    if (!stack) return false;
    Cell cell = graph_first_cell(gen);
    uint32_t done = 1;
    report_step(gen->watcher, cell, MARK_ACTIVE);
    for (;;) {
        const unsigned sides = graph_untouched_sides(maze, cell);
        if (sides) {
            *top = (uint8_t)graph_random_side(gen, sides);
            cell = graph_carve(gen, cell, *top++);
            report_step(gen->watcher, cell, MARK_ACTIVE);
            done++;
            if (!graph_progress(gen, done, done)) break;
            continue;
        }
        report_step(gen->watcher, cell, MARK_DONE);
        if (top == stack) break;
        cell = maze_previous(maze, cell, *--top);
    }
    const bool finished = top == stack;
    free(stack);
    return finished;
}
