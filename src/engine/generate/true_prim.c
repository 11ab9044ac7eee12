/* Prim's algorithm with weights: always opens the lightest wall that leads out of the maze so far.
 * A wall gets its random weight when it is first seen, which is equivalent to weighing all in
 * advance. A cell on the frontier holds the side of its lightest wall. */
#include "weight_queue.h"

/* `ranges` are those of the weights of vertical and of horizontal passages. */
static ALWAYS_INLINE bool weigh_walls(Generator *gen, const LocalGrid *grid, WeightQueue *queue,
                                      const uint32_t ranges[2], size_t cell) {
    uint64_t bits = random_next(&gen->random);
    for (unsigned side = 0; side < FLAT_DIRECTIONS; side++, bits <<= 16) {
        const Cell next = (Cell)(cell + grid->step[side]);
        const uint32_t weight = scale_below((uint32_t)(bits >> 32) & 0xffff0000, ranges[side % 2]);
        if (grid->cells[next] & CELL_SOLID || !weight_queue_wants(queue, next, weight)) continue;
        if (!weight_queue_push(queue, next, weight, grid->watcher, gen->error)) return false;
        grid->cells[next] = side_bit(side ^ 2);
    }
    return true;
}

static ALWAYS_INLINE bool run(Generator *gen, const LocalGrid grid) {
    const uint32_t heavier = MAX(gen->horizontal, gen->vertical),
                   ranges[] = {WEIGHTS * gen->horizontal / heavier,
                               WEIGHTS * gen->vertical / heavier};
    WeightQueue queue = {.best = allocate(gen->height, grid.row, gen->error), .first = gen->first};
    bool ok = queue.best;
    Cell cell = gen_random_cell(gen);
    for (uint32_t done = 1; ok; done++) {
        queue.best[cell - gen->first] = IN_MAZE;
        if (grid.watcher && grid.cells[cell])
            report(grid.watcher, EVENT_CARVE, cell, lowest_bit(grid.cells[cell]));
        ok = weigh_walls(gen, &grid, &queue, ranges, cell) &&
             (!progress_due(done) || gen_progress(gen, done));
        grid_step(&grid, cell, MARK_DONE);
        if (!ok || done == gen->count) break;
        cell = weight_queue_pop(&queue);
    }
    gen_complete_passages(gen);
    weight_queue_free(&queue);
    return ok;
}

bool carve_true_prim(Generator *gen) {
    return RUN_SPECIALISED(run, gen);
}
