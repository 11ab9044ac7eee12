#include "carver.h"

static void show_row(const Plot *plot, size_t first, size_t width) {
    for (size_t cell = first; cell < first + width; cell++) {
        if (plot->cells[cell])
            report(plot->watcher, EVENT_CARVE, (Cell)cell,
                   plot->cells[cell] == side_bit(EAST) ? EAST : NORTH);
        plot_step(plot, cell, MARK_DONE);
    }
}

bool carve_binary_tree(Carver *carver) {
    const Plot plot = plot_of(carver, carver->watcher);
    const uint32_t width = carver->width, threshold = carver_across_threshold(carver);
    for (uint32_t y = 0; y < carver->height; y++) {
        if (!carver_progress(carver, y * width)) return false;
        const size_t first = carver->first + y * plot.row;
        for (uint32_t x = 0; x < width; x += HANDFUL) {
            const size_t count = MIN(HANDFUL, width - x);
            const uint64_t east = toss_for_east(carver, threshold, x, y);
            open_by_bits(plot.cells + first + x, count, east, side_bit(EAST),
                         y ? side_bit(NORTH) : 0);
        }
        if (plot.watcher) show_row(&plot, first, width);
    }
    carver_open_far_sides(carver);
    return true;
}
