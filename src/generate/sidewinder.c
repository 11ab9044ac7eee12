#include "carver.h"

static ALWAYS_INLINE bool run(Carver *carver, const Plot plot) {
    const uint32_t threshold = carver_across_threshold(carver);
    Random random = carver->random;
    for (uint32_t y = 0; y < carver->height; y++) {
        if (!carver_progress(carver, y * carver->width)) return false;
        const size_t first = carver->first + y * plot.row, last = first + carver->width - 1;
        uint32_t length = 0;
        for (size_t cell = first; cell <= last; cell++) {
            const uint64_t bits = random_next(&random);
            const bool goes_on = (cell != last) & ((y == 0) | ((uint32_t)bits < threshold));
            length++;
            plot_carve_if(&plot, cell, EAST, goes_on);
            plot_carve_if(&plot, cell - scale_below((uint32_t)(bits >> 32), length), NORTH,
                          !goes_on & (y != 0));
            for (size_t i = 1; plot.watcher && !goes_on && i < length; i++)
                plot_mark(&plot, cell - i, MARK_DONE);
            plot_step(&plot, cell, goes_on ? MARK_ACTIVE : MARK_DONE);
            length *= goes_on;
        }
    }
    carver->random = random;
    return true;
}

bool carve_sidewinder(Carver *carver) {
    return RUN_SPECIALISED(run, carver);
}
