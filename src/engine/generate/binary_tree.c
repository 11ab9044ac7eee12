/* Binary tree: each cell opens either north or east. Events are reported after each row. */
#include "generator.h"

static void report_row(const LocalGrid *grid, size_t first, size_t width) {
    for (size_t cell = first; cell < first + width; cell++) {
        if (grid->cells[cell])
            report(grid->watcher, EVENT_CARVE, (Cell)cell,
                   grid->cells[cell] == side_bit(EAST) ? EAST : NORTH);
        grid_step(grid, cell, MARK_DONE);
    }
}

bool carve_binary_tree(Generator *gen) {
    const LocalGrid grid = local_grid(gen, gen->watcher);
    const uint32_t width = gen->width, threshold = gen_horizontal_threshold(gen);
    for (uint32_t y = 0; y < gen->height; y++) {
        if (!gen_progress(gen, y * width)) return false;
        const size_t first = gen->first + y * grid.row;
        for (uint32_t x = 0; x < width; x += RANDOM_BATCH) {
            const size_t count = MIN(RANDOM_BATCH, width - x);
            const uint64_t east = gen_flip_east_coins(gen, threshold, x, y);
            open_by_bits(grid.cells + first + x, count, east, side_bit(EAST),
                         y ? side_bit(NORTH) : 0);
        }
        if (grid.watcher) report_row(&grid, first, width);
    }
    gen_complete_passages(gen);
    return true;
}
