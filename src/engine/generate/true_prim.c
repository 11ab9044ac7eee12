/* A wall gets its weight when it is first looked at, which is as good as weighing all beforehand.
 */
#include "generator.h"

#include <stdlib.h>

/* So few that a stack for each does the work of a heap, and that a watcher can read them. */
enum { WEIGHTS = 100, WORDS = (WEIGHTS + 63) / 64 };
/* An offer is a weight and 1. */
enum { NO_OFFER = 0, TAKEN = 0xff };

typedef struct {
    CellList stacks[WEIGHTS];
    uint64_t filled[WORDS];
    uint8_t *offers; /* per cell of the floor; the cell itself has the side of its best */
    uint32_t ranges[2];
    uint32_t tickets;
} Frontier;

static ALWAYS_INLINE bool weigh_walls(Generator *gen, const LocalGrid *plot, Frontier *frontier,
                                      size_t cell) {
    uint64_t bits = random_next(&gen->random);
    for (unsigned side = 0; side < FLAT_DIRECTIONS; side++, bits <<= 16) {
        const size_t next = cell + plot->step[side];
        const uint32_t weight =
            scale_below((uint32_t)(bits >> 32) & 0xffff0000, frontier->ranges[side % 2]);
        if (plot->cells[next] & CELL_SOLID) continue;
        uint8_t *const offer = &frontier->offers[next - gen->first];
        if (*offer == TAKEN || (*offer != NO_OFFER && *offer <= weight + 1)) continue;
        if (!cells_add(&frontier->stacks[weight], (Cell)next, gen->error)) return false;
        frontier->filled[weight / 64] |= UINT64_C(1) << weight % 64;
        *offer = (uint8_t)(weight + 1);
        plot->cells[next] = side_bit(side ^ 2);
        report_queued(plot->watcher, (Cell)next, weight, MAX_QUEUE_ORDER - frontier->tickets++);
    }
    return true;
}

/* There must be one. An entry is stale if a lighter wall has let its cell in since. */
static inline Cell take_lightest(const Generator *gen, Frontier *frontier) {
    for (;;) {
        const uint32_t word = !frontier->filled[0],
                       weight = 64 * word + lowest_bit(frontier->filled[word]);
        CellList *const stack = &frontier->stacks[weight];
        const Cell cell = stack->cells[--stack->count];
        frontier->filled[word] ^= (uint64_t)!stack->count << weight % 64;
        if (frontier->offers[cell - gen->first] != TAKEN) return cell;
    }
}

static ALWAYS_INLINE bool run(Generator *gen, const LocalGrid plot) {
    _Static_assert(WORDS == 2, "take_lightest looks in two words");
    const uint32_t heavier = MAX(gen->horizontal, gen->vertical);
    Frontier frontier = {
        .offers = allocate(gen->height, plot.row, gen->error),
        .ranges = {WEIGHTS * gen->horizontal / heavier, WEIGHTS * gen->vertical / heavier}};
    bool ok = frontier.offers;
    Cell cell = gen_random_cell(gen);
    for (uint32_t done = 1; ok; done++) {
        frontier.offers[cell - gen->first] = TAKEN;
        if (plot.watcher && plot.cells[cell])
            report(plot.watcher, EVENT_CARVE, cell, lowest_bit(plot.cells[cell]));
        ok = weigh_walls(gen, &plot, &frontier, cell) &&
             (!progress_due(done) || gen_progress(gen, done));
        grid_step(&plot, cell, MARK_DONE);
        if (!ok || done == gen->count) break;
        cell = take_lightest(gen, &frontier);
    }
    gen_mirror_passages(gen);
    for (size_t i = 0; i < WEIGHTS; i++) free(frontier.stacks[i].cells);
    free(frontier.offers);
    return ok;
}

bool carve_true_prim(Generator *gen) {
    return RUN_SPECIALISED(run, gen);
}
