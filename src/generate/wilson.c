/* Each cell of a walk keeps only the side by which it was last left, and that erases the loops. */
#include "carver.h"

#include <stdlib.h>

enum { EXIT_SHIFT = 4, EXIT_BITS = 3 << EXIT_SHIFT, ROOT = 0x80 };
enum { ENDS_WALK = 0xff & ~EXIT_BITS };

typedef struct {
    Random random;
    uint64_t directions, draws;
    unsigned left;    /* of `directions` */
    uint8_t *on_walk; /* only for a watcher, who is shown each loop as it goes */
} Walker;

static void show_step(const Plot *plot, uint8_t *on_walk, size_t next) {
    if (on_walk[next]) {
        size_t cell = next;
        while ((cell += plot->step[plot->cells[cell] >> EXIT_SHIFT]) != next) {
            on_walk[cell] = false;
            plot_mark(plot, cell, MARK_NONE);
        }
    }
    on_walk[next] = true;
    plot_step(plot, next, MARK_ACTIVE);
}

static ALWAYS_INLINE bool walk(const Carver *carver, const Plot *plot, Walker *walker,
                               size_t cell) {
    const size_t start = cell;
    if (plot->watcher) show_step(plot, walker->on_walk, cell);
    for (;;) {
        if (RARELY(!walker->left)) {
            walker->directions = random_directions(carver, &walker->random);
            walker->left = 32;
            if (progress_due(++walker->draws) &&
                !carver_progress(carver,
                                 (uint32_t)((start - carver->first) / plot->row) * carver->width))
                return false;
        }
        const unsigned side = walker->directions & 3;
        walker->directions >>= 2;
        walker->left--;
        const size_t next = cell + plot->step[side];
        plot->cells[cell] = (uint8_t)(side << EXIT_SHIFT);
        if (RARELY(plot->cells[next] & ENDS_WALK)) {
            if (RARELY(plot->cells[next] & CELL_SOLID)) continue;
            return true;
        }
        cell = next;
        if (plot->watcher) show_step(plot, walker->on_walk, cell);
    }
}

static ALWAYS_INLINE void carve_walk(const Plot *plot, size_t cell) {
    unsigned state = plot->cells[cell], entrance = 0;
    do {
        const unsigned side = state >> EXIT_SHIFT;
        plot->cells[cell] = (uint8_t)(entrance | side_bit(side));
        report(plot->watcher, EVENT_CARVE, (Cell)cell, side);
        plot_step(plot, cell, MARK_DONE);
        entrance = side_bit(side ^ 2);
        cell += plot->step[side];
        state = plot->cells[cell];
    } while (!(state & ENDS_WALK));
    plot->cells[cell] = (uint8_t)(state | entrance);
}

static ALWAYS_INLINE bool run(Carver *carver, const Plot plot) {
    Walker walker = {.random = carver->random};
    if (plot.watcher && !(walker.on_walk = allocate(carver->maze->size, 1, carver->error)))
        return false;
    /* Any root gives every maze the same chance, and the middle is the quickest to find. */
    const size_t root = carver->first + carver->height / 2 * plot.row + carver->width / 2;
    const size_t end = carver->first + carver->height * plot.row;
    plot.cells[root] = ROOT;
    plot_step(&plot, root, MARK_DONE);
    size_t cell = carver->first;
    for (; cell < end; cell++) {
        if (plot.cells[cell] & ENDS_WALK) continue;
        if (!walk(carver, &plot, &walker, cell)) break;
        carve_walk(&plot, cell);
    }
    plot.cells[root] &= CELL_SIDES;
    carver->random = walker.random;
    free(walker.on_walk);
    return cell == end;
}

bool carve_wilson(Carver *carver) {
    return RUN_SPECIALISED(run, carver);
}
