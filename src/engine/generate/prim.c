#include "carver.h"

#include <stdlib.h>

/* A cell is out if it is UNTOUCHED, frontier if it is zero, and in if it has a passage. */

/* Always stores, and keeps the entry only if the cell was out: no branch to mispredict. */
static ALWAYS_INLINE size_t offer(const Plot *plot, Cell *frontier, size_t size, size_t cell,
                                  uint8_t state) {
    const bool out = state & UNTOUCHED;
    frontier[size] = (Cell)cell;
    plot->cells[cell] = state & (uint8_t)~UNTOUCHED;
    if (plot->watcher && out) plot_mark(plot, cell, MARK_FRONTIER);
    return size + (state >> 4 & 1);
}

/* Every load comes before the first store, which it would otherwise wait for. */
static ALWAYS_INLINE size_t offer_neighbours(const Plot *plot, Cell *frontier, size_t size,
                                             size_t cell) {
    const uint8_t *at = plot->cells + cell;
    const uint8_t north = *(at - plot->row), east = at[1], south = at[plot->row], west = at[-1];
    size = offer(plot, frontier, size, cell - plot->row, north);
    size = offer(plot, frontier, size, cell + 1, east);
    size = offer(plot, frontier, size, cell + plot->row, south);
    return offer(plot, frontier, size, cell - 1, west);
}

static ALWAYS_INLINE bool run(Carver *carver, const Plot plot) {
    /* Only the pages that the frontier reaches are ever touched. */
    Cell *const frontier = allocate(carver->count + 1, sizeof *frontier, carver->error);
    if (!frontier) return false;
    size_t cell = carver_random_cell(carver);
    Random random = carver->random;
    carver_fill_untouched(carver);
    plot.cells[cell] = 0;
    /* The first cell has no passage yet to show that it is in, so its first is chosen here. */
    unsigned side = plot_move(&plot, plot_fresh_sides(&plot, cell), random_next(&random))->side;
    size_t size = offer_neighbours(&plot, frontier, 0, cell);
    plot_step(&plot, cell, MARK_DONE);
    size_t index = 0;
    while (frontier[index] != cell + plot.step[side]) index++;
    side ^= 2;
    cell = frontier[index];
    for (uint32_t done = 1;; done++) {
        frontier[index] = frontier[--size];
        /* The next cell is drawn among the old ones before this one is done, so the two overlap
         * in the processor. A second draw gives the newcomers their fair chance. */
        const uint64_t bits = random_next(&random);
        const size_t old = size;
        index = scale_below((uint32_t)(bits >> 32), (uint32_t)old);
        const size_t drawn = frontier[index];
        size = offer_neighbours(&plot, frontier, size, cell);
        plot_carve(&plot, cell, side);
        plot_step(&plot, cell, MARK_DONE);
        if (!size || (progress_due(done) && !carver_progress(carver, done))) break;
        cell = drawn;
        const size_t second = scale_below((uint32_t)bits << 12, (uint32_t)size);
        if (RARELY(second >= old)) cell = frontier[index = second];
        side = choose_side(carver, plot_sides_with(&plot, cell, CELL_SIDES), bits);
    }
    carver->random = random;
    free(frontier);
    return size == 0;
}

bool carve_prim(Carver *carver) {
    return RUN_SPECIALISED(run, carver);
}
