/* The first walk starts at the top left. The first untouched cell in reading order then always
 * lies beside the maze, so each hunt goes on from where the last one stopped. */
#include "carver.h"

#include <string.h>

static ALWAYS_INLINE bool run(Carver *carver, const Plot plot) {
    const size_t end = carver->first + carver->height * plot.row;
    size_t cell = carver->first, hunted = cell;
    Random random = carver->random;
    carver_fill_untouched(carver);
    plot.cells[cell] = 0;
    plot_step(&plot, cell, MARK_ACTIVE);
    for (uint32_t done = 1; done < carver->count; done++) {
        if (progress_due(done) && !carver_progress(carver, done)) return false;
        const size_t sides = plot_fresh_sides(&plot, cell);
        const uint64_t bits = random_next(&random);
        if (sides) {
            cell = plot_follow(&plot, cell, *plot_move(&plot, sides, bits));
            plot_step(&plot, cell, MARK_DONE);
            continue;
        }
        plot_mark(&plot, hunted, MARK_DONE);
        const uint8_t *untouched = memchr(plot.cells + hunted, UNTOUCHED, end - hunted);
        cell = hunted = (size_t)(untouched - plot.cells);
        plot.cells[cell] = 0;
        plot_carve(&plot, cell,
                   choose_side(carver, plot_sides_with(&plot, cell, CELL_SIDES), bits));
        plot_step(&plot, cell, MARK_ACTIVE);
    }
    plot_step(&plot, hunted, MARK_DONE);
    carver->random = random;
    return true;
}

bool carve_hunt_and_kill(Carver *carver) {
    return RUN_SPECIALISED(run, carver);
}
