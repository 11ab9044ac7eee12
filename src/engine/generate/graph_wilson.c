/* Wilson's algorithm on any grid. A cell of the maze so far has its SPARE_BIT. Any other holds the
 * direction in which a walk last left it, and overwriting that erases the loops. */
#include "graph_walk.h"

#include <stdlib.h>

typedef struct {
    Generator *gen;
    GraphWalk walk;
    uint64_t turns;
    uint32_t done;
    uint8_t *on_walk; /* per cell; only for a watcher, which is shown each loop being erased */
} Wilson;

static void report_walk_step(const Wilson *wilson, Cell next) {
    const Maze *maze = wilson->gen->maze;
    for (Cell cell = next;
         wilson->on_walk[next] && (cell = maze_next(maze, cell, maze->cells[cell])) != next;) {
        wilson->on_walk[cell] = false;
        report(wilson->gen->watcher, EVENT_MARK, cell, MARK_NONE);
    }
    wilson->on_walk[next] = true;
    report_step(wilson->gen->watcher, next, MARK_ACTIVE);
}

/* Returns false if the observer stops it. */
static bool walk_to_maze(Wilson *wilson, Cell from) {
    Generator *gen = wilson->gen;
    uint8_t *const cells = gen->maze->cells;
    const bool watched = gen->watcher;
    GraphWalk walk = wilson->walk;
    graph_walk_jump(&walk, from);
    if (watched) report_walk_step(wilson, from);
    while (graph_progress(gen, wilson->turns++, wilson->done)) {
        uint64_t bits = random_next(&gen->random);
        for (int i = 0; i < STEPS_PER_NUMBER; i++) {
            WalkChoice *const choice = graph_walk_choose(&walk, &bits);
            const uint8_t state = cells[walk.cell + choice->step];
            cells[walk.cell] = choice->side;
            if (state & SPARE_BIT) return true;
            if (UNLIKELY(state & CELL_SOLID)) continue;
            graph_walk_take(&walk, choice);
            if (UNLIKELY(watched) && choice->step) report_walk_step(wilson, walk.cell);
        }
    }
    return false;
}

static void carve_walk(Wilson *wilson, Cell cell) {
    const Maze *maze = wilson->gen->maze;
    uint8_t entrance = 0;
    for (; !(maze->cells[cell] & SPARE_BIT); wilson->done++) {
        const Direction side = maze->cells[cell];
        maze->cells[cell] = SPARE_BIT | entrance | side_bit(side);
        report(wilson->gen->watcher, EVENT_CARVE, cell, side);
        report_step(wilson->gen->watcher, cell, MARK_DONE);
        entrance = side_bit(opposite(side));
        cell = maze_next(maze, cell, side);
    }
    maze->cells[cell] |= entrance;
}

bool graph_wilson(Generator *gen) {
    const Maze *maze = gen->maze;
    Wilson wilson = {.gen = gen, .done = 1};
    bool ok = graph_walk_init(&wilson.walk, gen) &&
              (!gen->watcher || (wilson.on_walk = allocate(maze->size, 1, gen->error)));
    const Cell root = graph_first_cell(gen);
    report_step(gen->watcher, root, MARK_DONE);
    for (Cell cell = 0; ok && cell < maze->size; cell++)
        if (!(maze->cells[cell] & (SPARE_BIT | CELL_SOLID)) && (ok = walk_to_maze(&wilson, cell)))
            carve_walk(&wilson, cell);
    free(wilson.walk.choices);
    free(wilson.on_walk);
    return ok;
}
