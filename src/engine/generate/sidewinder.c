/* Sidewinder: carves east for a random run of cells, then opens north from one cell of the run. */
#include "generator.h"

static void report_run(const LocalGrid *grid, size_t first, size_t last) {
    for (size_t cell = first; cell < last; cell++) {
        report(grid->watcher, EVENT_CARVE, (Cell)cell, EAST);
        grid_step(grid, cell, MARK_ACTIVE);
    }
    for (size_t cell = first; cell <= last; cell++) {
        if (grid->cells[cell] & side_bit(NORTH))
            report(grid->watcher, EVENT_CARVE, (Cell)cell, NORTH);
        grid_mark(grid, cell, MARK_DONE);
    }
    report(grid->watcher, EVENT_STEP, (Cell)last, 0);
}

/* Each cell uses one random number. Its low half decides whether the run continues east. Where a
 * run ends, the high half picks the cell that opens north. */
static ALWAYS_INLINE bool run(Generator *gen, const LocalGrid grid) {
    const uint32_t width = gen->width, threshold = gen_horizontal_threshold(gen);
    for (uint32_t y = 0; y < gen->height; y++) {
        if (!gen_progress(gen, y * width)) return false;
        const size_t first = gen->first + y * grid.row;
        const Random numbers = gen->random;
        for (uint32_t x = 0, start = 0; x < width; x += RANDOM_BATCH) {
            const size_t count = MIN(RANDOM_BATCH, width - x);
            const uint64_t east = gen_flip_east_coins(gen, threshold, x, y);
            open_by_bits(grid.cells + first + x, count, east, side_bit(EAST), 0);
            for (uint64_t ends = ~east & low_bits(count); ends; ends &= ends - 1) {
                const uint32_t end = x + lowest_bit(ends);
                Random random = random_after(numbers, end);
                const uint32_t back =
                    scale_below((uint32_t)(random_next(&random) >> 32), end - start + 1);
                if (y) grid.cells[first + end - back] |= side_bit(NORTH);
                if (grid.watcher) report_run(&grid, first + start, first + end);
                start = end + 1;
            }
        }
    }
    gen_complete_passages(gen);
    return true;
}

bool carve_sidewinder(Generator *gen) {
    return RUN_SPECIALISED(run, gen);
}
