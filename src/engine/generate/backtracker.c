/* The upper half of a cell holds the sides that still lead to untouched ground. Leaving a cell
 * strikes it off in its four neighbours, so that a look round, going on or backing up, is a
 * single load. */
#include "carver.h"

#include <stdlib.h>
#include <string.h>

enum { FRESH_SHIFT = 4, FRESH = CELL_SIDES << FRESH_SHIFT };
_Static_assert(sizeof(Move) == 1 << FRESH_SHIFT, "the fresh sides are an offset into the moves");

static inline uint8_t all_but(Direction side) {
    return (uint8_t) ~(side_bit(side) << FRESH_SHIFT);
}

static void fill_fresh(const Carver *carver) {
    for (size_t y = 0; y < carver->height; y++) {
        uint8_t *const row = carver->maze->cells + carver->first + y * carver->maze->step[SOUTH];
        memset(row,
               FRESH & (y ? 0xff : all_but(NORTH)) &
                   (y + 1 < carver->height ? 0xff : all_but(SOUTH)),
               carver->width);
        row[0] &= all_but(WEST);
        row[carver->width - 1] &= all_but(EAST);
    }
}

/* The stack holds directions, not cells: a quarter of the memory. */
typedef struct {
    uint8_t *at, *top;
    size_t fresh;
    uint8_t open; /* these two are what `at` is to hold, once it is left */
} Walk;

static ALWAYS_INLINE void leave(const Plot *plot, const Walk *walk, uint8_t exit) {
    *(walk->at - plot->row) &= all_but(SOUTH);
    walk->at[1] &= all_but(WEST);
    walk->at[plot->row] &= all_but(NORTH);
    walk->at[-1] &= all_but(EAST);
    *walk->at = (uint8_t)(walk->fresh | walk->open | exit);
}

static ALWAYS_INLINE void back_up(const Plot *plot, Walk *walk) {
    plot_step(plot, (size_t)(walk->at - plot->cells), MARK_DONE);
    walk->at -= (ptrdiff_t)plot->step[*--walk->top];
    walk->open = *walk->at;
    walk->fresh = *walk->at & FRESH;
}

static ALWAYS_INLINE void advance(const Plot *plot, Walk *walk, uint64_t bits) {
    if (RARELY(!walk->fresh)) {
        leave(plot, walk, 0);
        do back_up(plot, walk);
        while (!walk->fresh);
    }
    const Move *const move = plot_move(plot, walk->fresh, bits);
    uint8_t *const next = walk->at + (ptrdiff_t)move->step;
    const size_t fresh = (size_t)*next & move->onward;
    const uint8_t side = move->side, entrance = move->entrance;
    leave(plot, walk, move->exit);
    report(plot->watcher, EVENT_CARVE, (Cell)(walk->at - plot->cells), side);
    *walk->top = side;
    *walk = (Walk){next, walk->top + 1, fresh, entrance};
    plot_step(plot, (size_t)(next - plot->cells), MARK_ACTIVE);
}

static ALWAYS_INLINE bool run(Carver *carver, const Plot plot) {
    uint8_t *const stack = allocate(carver->count, 1, carver->error);
    if (!stack) return false;
    fill_fresh(carver);
    const Cell first = carver_random_cell(carver);
    Walk walk = {plot.cells + first, stack, plot.cells[first], 0};
    plot_step(&plot, first, MARK_ACTIVE);
    uint32_t left = carver->count - 1;
    while (left &&
           (!progress_due(left | (HANDFUL - 1)) || carver_progress(carver, carver->count - left))) {
        const uint32_t count = MIN(HANDFUL, left);
        uint64_t numbers[HANDFUL];
        random_foresee(carver->random, numbers);
        for (size_t i = 0; i < count; i++) advance(&plot, &walk, numbers[i]);
        carver->random = random_after(carver->random, count);
        left -= count;
    }
    leave(&plot, &walk, 0);
    while (plot.watcher && walk.top > stack) back_up(&plot, &walk);
    plot_step(&plot, first, MARK_DONE);
    /* The bit for the south is also that of a solid cell. */
    memset(plot.cells + carver->first - plot.row, CELL_SOLID, carver->width);
    free(stack);
    return left == 0;
}

bool carve_backtracker(Carver *carver) {
    return RUN_SPECIALISED(run, carver);
}
