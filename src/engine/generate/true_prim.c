/* Prim's algorithm with weights: always opens the lightest wall that leads out of the maze so far.
 * A wall gets its random weight when it is first seen, which is equivalent to weighing all in
 * advance. */
#include "generator.h"

#include <stdlib.h>

/* There are so few weights that one stack for each replaces a heap, and that they can be read in an
 * animation. */
enum { WEIGHTS = 100, WORDS = (WEIGHTS + 63) / 64 };
/* A byte of `best` is one of these, or 1 + the weight of the cell's lightest wall so far. */
enum { UNSEEN = 0, IN_MAZE = 0xff };

typedef struct {
    CellList stacks[WEIGHTS];
    uint64_t filled[WORDS];
    uint8_t *best; /* per cell of the floor; the maze's cell holds the side of that wall */
    uint32_t ranges[2];
    uint32_t pushes;
} WeightQueue;

static ALWAYS_INLINE bool weigh_walls(Generator *gen, const LocalGrid *grid, WeightQueue *queue,
                                      size_t cell) {
    uint64_t bits = random_next(&gen->random);
    for (unsigned side = 0; side < FLAT_DIRECTIONS; side++, bits <<= 16) {
        const size_t next = cell + grid->step[side];
        const uint32_t weight =
            scale_below((uint32_t)(bits >> 32) & 0xffff0000, queue->ranges[side % 2]);
        if (grid->cells[next] & CELL_SOLID) continue;
        uint8_t *const best = &queue->best[next - gen->first];
        if (*best == IN_MAZE || (*best != UNSEEN && *best <= weight + 1)) continue;
        if (!cells_add(&queue->stacks[weight], (Cell)next, gen->error)) return false;
        queue->filled[weight / 64] |= UINT64_C(1) << weight % 64;
        *best = (uint8_t)(weight + 1);
        grid->cells[next] = side_bit(side ^ 2);
        report_queued(grid->watcher, (Cell)next, weight, MAX_QUEUE_ORDER - queue->pushes++);
    }
    return true;
}

/* The queue must not be empty. It skips the stale entries of cells that have since joined the maze
 * through a lighter wall. */
static inline Cell pop_lightest(const Generator *gen, WeightQueue *queue) {
    for (;;) {
        const uint32_t word = !queue->filled[0],
                       weight = 64 * word + lowest_bit(queue->filled[word]);
        CellList *const stack = &queue->stacks[weight];
        const Cell cell = stack->cells[--stack->count];
        queue->filled[word] ^= (uint64_t)!stack->count << weight % 64;
        if (queue->best[cell - gen->first] != IN_MAZE) return cell;
    }
}

static ALWAYS_INLINE bool run(Generator *gen, const LocalGrid grid) {
    _Static_assert(WORDS == 2, "pop_lightest looks in two words");
    const uint32_t heavier = MAX(gen->horizontal, gen->vertical);
    WeightQueue queue = {
        .best = allocate(gen->height, grid.row, gen->error),
        .ranges = {WEIGHTS * gen->horizontal / heavier, WEIGHTS * gen->vertical / heavier}};
    bool ok = queue.best;
    Cell cell = gen_random_cell(gen);
    for (uint32_t done = 1; ok; done++) {
        queue.best[cell - gen->first] = IN_MAZE;
        if (grid.watcher && grid.cells[cell])
            report(grid.watcher, EVENT_CARVE, cell, lowest_bit(grid.cells[cell]));
        ok = weigh_walls(gen, &grid, &queue, cell) &&
             (!progress_due(done) || gen_progress(gen, done));
        grid_step(&grid, cell, MARK_DONE);
        if (!ok || done == gen->count) break;
        cell = pop_lightest(gen, &queue);
    }
    gen_complete_passages(gen);
    for (size_t i = 0; i < WEIGHTS; i++) free(queue.stacks[i].cells);
    free(queue.best);
    return ok;
}

bool carve_true_prim(Generator *gen) {
    return RUN_SPECIALISED(run, gen);
}
