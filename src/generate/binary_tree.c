#include "carver.h"

static ALWAYS_INLINE bool run(Carver *carver, const Plot plot) {
    const uint32_t threshold = carver_across_threshold(carver);
    Random random = carver->random;
    for (uint32_t y = 0; y < carver->height; y++) {
        if (!carver_progress(carver, y * carver->width)) return false;
        const size_t first = carver->first + y * plot.row, last = first + carver->width - 1;
        for (size_t cell = first; cell <= last; cell++) {
            const bool heads = (uint32_t)random_next(&random) < threshold;
            const bool east = (cell != last) & ((y == 0) | heads);
            plot_carve_if(&plot, cell, EAST, east);
            plot_carve_if(&plot, cell, NORTH, !east & (y != 0));
            plot_step(&plot, cell, MARK_DONE);
        }
    }
    carver->random = random;
    return true;
}

bool carve_binary_tree(Carver *carver) {
    return RUN_SPECIALISED(run, carver);
}
