/* Origin shift on any grid; origin_shift.c says why it stops when it does. While it runs, a cell
 * holds the direction of its arrow, and has its SPARE_BIT until the origin has been there. */
#include "graph_walk.h"

#include <stdlib.h>

static void report_arrow(const Observer *watcher, Cell cell, Direction side) {
    report(watcher, EVENT_CARVE, cell, side);
    report(watcher, EVENT_COST, cell, 1 + side);
}

/* Makes the initial maze, in which each arrow begins a shortest way to the origin. */
static bool point_towards_origin(const Generator *gen, Cell origin) {
    const Maze *maze = gen->maze;
    CellList ring = {0}, next_ring = {0};
    bool ok = cells_add(&ring, origin, gen->error);
    for (; ok && ring.count; cells_swap(&ring, &next_ring)) {
        next_ring.count = 0;
        for (size_t i = 0; i < ring.count; i++)
            for (unsigned sides = graph_untouched_sides(maze, ring.cells[i]); ok && sides;
                 sides &= sides - 1) {
                const Cell next = maze_next(maze, ring.cells[i], lowest_bit(sides));
                maze->cells[next] = (uint8_t)(SPARE_BIT | opposite(lowest_bit(sides)));
                report_arrow(gen->watcher, next, opposite(lowest_bit(sides)));
                ok = cells_add(&next_ring, next, gen->error);
            }
        report(gen->watcher, EVENT_STEP, origin, 0);
    }
    maze->cells[origin] = WAIT;
    report_step(gen->watcher, origin, MARK_DONE);
    free(ring.cells);
    free(next_ring.cells);
    return ok;
}

static void report_shift(const Generator *gen, Cell origin, Direction side) {
    const Cell next = maze_next(gen->maze, origin, side);
    report(gen->watcher, EVENT_WALL, next, gen->maze->cells[next] & CELL_EXITS);
    report(gen->watcher, EVENT_COST, next, 0);
    report_arrow(gen->watcher, origin, side);
    report_step(gen->watcher, next, MARK_DONE);
}

static ALWAYS_INLINE bool shift(Generator *gen, GraphWalk walk, bool watched) {
    uint8_t *const cells = gen->maze->cells;
    uint32_t done = 1;
    for (uint64_t turn = 0; done < gen->count; turn++) {
        if (!graph_progress(gen, turn, done)) return false;
        uint64_t bits = random_next(&gen->random);
        for (int i = 0; i < STEPS_PER_NUMBER; i++) {
            WalkChoice *const choice = graph_walk_choose(&walk, &bits);
            const Cell next = walk.cell + choice->step;
            if (UNLIKELY(cells[next] & (CELL_SOLID | SPARE_BIT))) {
                if (cells[next] & CELL_SOLID) continue;
                cells[next] &= CELL_EXITS;
                if (++done == gen->count) i = STEPS_PER_NUMBER;
            }
            if (watched && choice->step) report_shift(gen, walk.cell, choice->side);
            cells[walk.cell] = choice->side;
            graph_walk_take(&walk, choice);
        }
    }
    cells[walk.cell] = WAIT;
    return true;
}

static void open_arrows(Maze *maze) {
    for (Cell cell = 0; cell < maze->size; cell++)
        if (!maze_is_solid(maze, cell))
            maze->cells[cell] = side_bit(maze->cells[cell]) & CELL_EXITS;
    for (Cell cell = 0; cell < maze->size; cell++)
        for (unsigned sides = maze->cells[cell] & CELL_EXITS; sides; sides &= sides - 1)
            maze_carve(maze, cell, lowest_bit(sides));
}

bool graph_origin_shift(Generator *gen) {
    const Cell origin = graph_first_cell(gen);
    GraphWalk walk;
    bool ok = graph_walk_init(&walk, gen) && point_towards_origin(gen, origin);
    graph_walk_jump(&walk, origin);
    ok = ok && (gen->watcher ? shift(gen, walk, true) : shift(gen, walk, false));
    if (ok) open_arrows(gen->maze);
    free(walk.choices);
    return ok;
}
