/* Eller's algorithm, which works on one row at a time.
 *
 * The cells of a row that share a set form a circular list, in order from left to right. Passages
 * cannot cross, so two neighbours share a set exactly when one follows the other in its list. */
#include "generator.h"

#include <stdlib.h>

typedef struct {
    uint32_t before, after;
} SetLink;

static inline void connect(SetLink *ring, uint32_t before, uint32_t after) {
    ring[before].after = after;
    ring[after].before = before;
}

/* Joins each cell whose bit is set in `coins` to the next cell, and returns the bits of those that
 * were in different sets. Joining two cells of one set changes nothing, so it needs no branch. */
static uint64_t join_sets(SetLink *ring, uint32_t first, uint64_t coins) {
    uint64_t apart = 0;
    for (; coins; coins &= coins - 1) {
        const uint32_t bit = lowest_bit(coins), x = first + bit, after = ring[x].after;
        connect(ring, ring[x + 1].before, after);
        connect(ring, x, x + 1);
        apart |= (uint64_t)(after != x + 1) << bit;
    }
    return apart;
}

/* Takes each cell whose bit is set in `coins` out of its set, and returns the bits of those that
 * were not alone in it. All other cells open to the south. */
static uint64_t leave_sets(SetLink *ring, uint32_t first, uint64_t coins) {
    uint64_t left = 0;
    for (; coins; coins &= coins - 1) {
        const uint32_t bit = lowest_bit(coins), x = first + bit;
        const SetLink link = ring[x];
        connect(ring, link.before, link.after);
        connect(ring, x, x);
        left |= (uint64_t)(link.after != x) << bit;
    }
    return left;
}

static void report_row(const LocalGrid *grid, size_t first, size_t width) {
    for (size_t cell = first; cell + 1 < first + width; cell++) {
        if (grid->cells[cell] & side_bit(EAST))
            report(grid->watcher, EVENT_CARVE, (Cell)cell, EAST);
        grid_mark(grid, cell + 1, MARK_DONE);
        grid_step(grid, cell, MARK_DONE);
    }
    for (size_t cell = first; cell < first + width; cell++) {
        if (!(grid->cells[cell] & side_bit(SOUTH))) continue;
        report(grid->watcher, EVENT_CARVE, (Cell)cell, SOUTH);
        grid_step(grid, cell + grid->row, MARK_DONE);
    }
}

bool carve_eller(Generator *gen) {
    const LocalGrid grid = local_grid(gen, gen->watcher);
    const uint32_t width = gen->width, threshold = gen_horizontal_threshold(gen);
    SetLink *const ring = allocate(width, sizeof *ring, gen->error);
    if (!ring) return false;
    for (uint32_t x = 0; x < width; x++) connect(ring, x, x);
    uint32_t y = 0;
    for (; y < gen->height && gen_progress(gen, y * width); y++) {
        const bool last = y + 1 == gen->height;
        const size_t first = gen->first + y * grid.row;
        for (uint32_t x = 0; x < width - 1; x += RANDOM_BATCH) {
            const size_t count = MIN(RANDOM_BATCH, width - 1 - x);
            const uint64_t coins = random_coin_flips(&gen->random, threshold, count);
            open_by_bits(grid.cells + first + x, count,
                         join_sets(ring, x, last ? low_bits(count) : coins), side_bit(EAST), 0);
        }
        for (uint32_t x = 0; !last && x < width; x += RANDOM_BATCH) {
            const size_t count = MIN(RANDOM_BATCH, width - x);
            const uint64_t coins = random_coin_flips(&gen->random, threshold, count);
            open_by_bits(grid.cells + first + x, count, leave_sets(ring, x, coins), 0,
                         side_bit(SOUTH));
        }
        if (grid.watcher) report_row(&grid, first, width);
    }
    gen_complete_passages(gen);
    free(ring);
    return y == gen->height;
}
