#include "carver.h"

#include <stdlib.h>

/* The stack holds directions, not cells: a quarter of the memory, and backing up need not wait
 * for each cell to load before it knows the next. */
typedef struct {
    uint8_t *top;
    size_t cell;
} Stack;

/* The near side of a passage is opened only now. On the way in, the next look at the neighbours
 * would have to wait for that store. */
static ALWAYS_INLINE void back_up(const Plot *plot, Stack *stack) {
    plot_step(plot, stack->cell, MARK_DONE);
    const unsigned side = *--stack->top;
    stack->cell -= plot->step[side];
    plot->cells[stack->cell] |= side_bit(side);
}

static ALWAYS_INLINE bool run(Carver *carver, const Plot plot) {
    uint8_t *const bottom = allocate(carver->count, 1, carver->error);
    if (!bottom) return false;
    Stack stack = {bottom, carver_random_cell(carver)};
    Random random = carver->random;
    uint32_t left = carver->count - 1;
    carver_fill_untouched(carver);
    plot.cells[stack.cell] = 0;
    plot_step(&plot, stack.cell, MARK_ACTIVE);
    for (; left; left--) {
        if (progress_due(left) && !carver_progress(carver, carver->count - left)) break;
        const uint64_t bits = random_next(&random);
        while (!plot_fresh_sides(&plot, stack.cell)) back_up(&plot, &stack);
        const Move move = *plot_move(&plot, plot_fresh_sides(&plot, stack.cell), bits);
        report(plot.watcher, EVENT_CARVE, (Cell)stack.cell, move.side);
        *stack.top++ = move.side;
        stack.cell += (size_t)move.step;
        plot.cells[stack.cell] = move.entrance;
        plot_step(&plot, stack.cell, MARK_ACTIVE);
    }
    while (stack.top > bottom) back_up(&plot, &stack);
    plot_step(&plot, stack.cell, MARK_DONE);
    carver->random = random;
    free(bottom);
    return left == 0;
}

bool carve_backtracker(Carver *carver) {
    return RUN_SPECIALISED(run, carver);
}
