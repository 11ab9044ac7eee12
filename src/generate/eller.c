/* The cells of a row that share a set form a ring, in order from left to right. Passages cannot
 * cross, so two neighbours share a set exactly when one follows the other in its ring. */
#include "carver.h"

#include <stdlib.h>

typedef struct {
    uint32_t before, after;
} Link;

static inline void connect(Link *ring, uint32_t before, uint32_t after) {
    ring[before].after = after;
    ring[after].before = before;
}

static ALWAYS_INLINE bool run(Carver *carver, const Plot plot) {
    /* A link that must not change is made on one spare entry instead. */
    const uint32_t width = carver->width, spare = width;
    Link *const ring = allocate(width + 1, sizeof *ring, carver->error);
    if (!ring) return false;
    const uint32_t threshold = carver_across_threshold(carver);
    Random random = carver->random;
    for (uint32_t x = 0; x <= width; x++) connect(ring, x, x);
    uint32_t y = 0;
    for (; y < carver->height && carver_progress(carver, y * width); y++) {
        const bool last = y + 1 == carver->height;
        const size_t row = carver->first + y * plot.row;
        for (uint32_t x = 0; x + 1 < width; x++) {
            const uint32_t after = ring[x].after, before = ring[x + 1].before;
            const bool join =
                (after != x + 1) & (last | ((uint32_t)random_next(&random) < threshold));
            connect(ring, pick(join, before, spare), pick(join, after, spare));
            connect(ring, pick(join, x, spare), pick(join, x + 1, spare));
            plot_carve_if(&plot, row + x, EAST, join);
            plot_mark(&plot, row + x + 1, MARK_DONE);
            plot_step(&plot, row + x, MARK_DONE);
        }
        for (uint32_t x = 0; !last && x < width; x++) {
            const Link link = ring[x];
            const bool leave = (link.after != x) & ((uint32_t)random_next(&random) < threshold);
            connect(ring, pick(leave, link.before, spare), pick(leave, link.after, spare));
            connect(ring, pick(leave, x, spare), pick(leave, x, spare));
            plot_carve_if(&plot, row + x, SOUTH, !leave);
            if (plot.watcher && !leave) plot_step(&plot, row + x + plot.row, MARK_DONE);
        }
    }
    carver->random = random;
    free(ring);
    return y == carver->height;
}

bool carve_eller(Carver *carver) {
    return RUN_SPECIALISED(run, carver);
}
