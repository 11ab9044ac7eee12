/* Prim's algorithm with weights: always opens the lightest wall that leads out of the maze so far.
 * A wall gets its random weight when it is first seen, which is equivalent to weighing all in
 * advance. */
#include "weight_queue.h"

/* Each side takes 16 of the random bits, from the top. `range` is that of its weights. */
static ALWAYS_INLINE bool weigh_wall(const LocalGrid *grid, WeightQueue *queue, size_t cell,
                                     Direction side, uint32_t range, uint64_t bits, Error *error) {
    const uint32_t weight = (uint16_t)(bits >> (48 - 16 * side)) * range >> 16;
    return weight_queue_offer(queue, cell + grid->step[side], opposite(side), weight, error);
}

static ALWAYS_INLINE bool run(Generator *gen, const LocalGrid grid) {
    const uint32_t heavier = MAX(gen->horizontal, gen->vertical),
                   vertical_range = WEIGHTS * gen->horizontal / heavier,
                   horizontal_range = WEIGHTS * gen->vertical / heavier;
    CellList stacks[WEIGHTS] = {{0}};
    WeightQueue queue = {.stacks = stacks, .cells = grid.cells, .watcher = grid.watcher};
    gen_fill(gen, UNSEEN);
    Cell cell = gen_random_cell(gen);
    grid.cells[cell] = 0;
    bool ok;
    for (uint32_t done = 1;; done++) {
        const uint64_t bits = random_next(&gen->random);
        ok = weigh_wall(&grid, &queue, cell, NORTH, vertical_range, bits, gen->error) &&
             weigh_wall(&grid, &queue, cell, EAST, horizontal_range, bits, gen->error) &&
             weigh_wall(&grid, &queue, cell, SOUTH, vertical_range, bits, gen->error) &&
             weigh_wall(&grid, &queue, cell, WEST, horizontal_range, bits, gen->error) &&
             (!progress_due(done) || gen_progress(gen, done));
        grid_step(&grid, cell, MARK_DONE);
        if (!ok || done == gen->count) break;
        cell = weight_queue_join(&queue);
        report(grid.watcher, EVENT_CARVE, cell, lowest_bit(grid.cells[cell]));
    }
    gen_complete_passages(gen);
    weight_queue_free(&queue);
    return ok;
}

bool carve_true_prim(Generator *gen) {
    return RUN_SPECIALISED(run, gen);
}
