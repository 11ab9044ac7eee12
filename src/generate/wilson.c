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

/* Makes sure of a next direction. False if the observer says stop. */
static ALWAYS_INLINE bool refill(const Carver *carver, Walker *walker, size_t start) {
    if (walker->left) return true;
    walker->directions = random_directions(carver, &walker->random);
    walker->left = 32;
    return !progress_due(++walker->draws) ||
           carver_progress(carver, MIN((uint32_t)start - carver->first, carver->count));
}

static ALWAYS_INLINE unsigned take_direction(Walker *walker) {
    const unsigned side = walker->directions & 3;
    walker->directions >>= 2;
    walker->left--;
    return side;
}

static ALWAYS_INLINE bool walk(const Carver *carver, const Plot *plot, Walker *walker,
                               size_t cell) {
    const size_t start = cell;
    if (plot->watcher) show_step(plot, walker->on_walk, cell);
    while (refill(carver, walker, start)) {
        const unsigned side = take_direction(walker);
        const size_t next = cell + plot->step[side];
        plot->cells[cell] = (uint8_t)(side << EXIT_SHIFT);
        if (RARELY(plot->cells[next] & ENDS_WALK)) {
            if (RARELY(plot->cells[next] & CELL_SOLID)) continue;
            return true;
        }
        cell = next;
        if (plot->watcher) show_step(plot, walker->on_walk, cell);
    }
    return false;
}

/* Most cells are in the maze by their turn, or are one step from it. Both are dealt with here,
 * without a branch between them. False, with the direction unused, if a longer walk is due. */
static ALWAYS_INLINE bool settle_at_once(const Plot *plot, Walker *walker, size_t cell) {
    const unsigned side = walker->directions & 3;
    const size_t next = cell + plot->step[side];
    const unsigned state = plot->cells[cell], beyond = plot->cells[next];
    const unsigned joins = !(state & ENDS_WALK), lands = (beyond & (ROOT | CELL_SIDES)) != 0;
    if (RARELY(joins > lands)) return false;
    take_direction(walker);
    plot->cells[cell] = (uint8_t)((state & ENDS_WALK) | joins << side);
    plot->cells[next] = (uint8_t)(beyond | joins << (side ^ 2));
    if (plot->watcher && joins) {
        report(plot->watcher, EVENT_CARVE, (Cell)cell, side);
        plot_step(plot, cell, MARK_DONE);
    }
    return true;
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
        if (!refill(carver, &walker, cell)) break;
        if (settle_at_once(&plot, &walker, cell)) continue;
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
