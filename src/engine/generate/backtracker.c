/* The recursive backtracker, with an explicit stack.
 *
 * The upper four bits of a cell hold the sides that lead to unvisited cells. Leaving a cell clears
 * its bit in its four neighbours, so finding the possible moves takes a single load, whether the
 * walk is advancing or backing up. */
#include "generator.h"

#include <stdlib.h>
#include <string.h>

enum { UNVISITED_SHIFT = 4, UNVISITED = CELL_SIDES << UNVISITED_SHIFT };
_Static_assert(sizeof(Move) == 1 << UNVISITED_SHIFT,
               "the unvisited sides are an offset into the moves");

static inline uint8_t all_but(Direction side) {
    return (uint8_t) ~(side_bit(side) << UNVISITED_SHIFT);
}

static void fill_unvisited(const Generator *gen) {
    for (size_t y = 0; y < gen->height; y++) {
        uint8_t *const row = gen->maze->cells + gen->first + y * gen->maze->step[SOUTH];
        memset(row,
               UNVISITED & (y ? 0xff : all_but(NORTH)) &
                   (y + 1 < gen->height ? 0xff : all_but(SOUTH)),
               gen->width);
        row[0] &= all_but(WEST);
        row[gen->width - 1] &= all_but(EAST);
    }
}

/* The stack holds directions instead of cells, which takes a quarter of the memory. */
typedef struct {
    uint8_t *at, *top;
    size_t unvisited;
    uint8_t open; /* `unvisited` and `open` are stored in *at when the walk leaves it */
} Backtracker;

static ALWAYS_INLINE void leave(const LocalGrid *grid, const Backtracker *walk, uint8_t exit) {
    *(walk->at - grid->row) &= all_but(SOUTH);
    walk->at[1] &= all_but(WEST);
    walk->at[grid->row] &= all_but(NORTH);
    walk->at[-1] &= all_but(EAST);
    *walk->at = (uint8_t)(walk->unvisited | walk->open | exit);
}

static ALWAYS_INLINE void back_up(const LocalGrid *grid, Backtracker *walk) {
    grid_step(grid, (size_t)(walk->at - grid->cells), MARK_DONE);
    walk->at -= (ptrdiff_t)grid->step[*--walk->top];
    walk->open = *walk->at;
    walk->unvisited = *walk->at & UNVISITED;
}

static ALWAYS_INLINE void advance(const LocalGrid *grid, Backtracker *walk, uint64_t bits) {
    if (UNLIKELY(!walk->unvisited)) {
        leave(grid, walk, 0);
        do back_up(grid, walk);
        while (!walk->unvisited);
    }
    const Move *const move = grid_choose_move(grid, walk->unvisited, bits);
    uint8_t *const next = walk->at + (ptrdiff_t)move->step;
    const size_t unvisited = (size_t)*next & move->onward;
    const uint8_t side = move->side, entrance = move->entrance;
    leave(grid, walk, move->exit);
    report(grid->watcher, EVENT_CARVE, (Cell)(walk->at - grid->cells), side);
    *walk->top = side;
    *walk = (Backtracker){next, walk->top + 1, unvisited, entrance};
    grid_step(grid, (size_t)(next - grid->cells), MARK_ACTIVE);
}

static ALWAYS_INLINE bool run(Generator *gen, const LocalGrid grid) {
    uint8_t *const stack = allocate(gen->count, 1, gen->error);
    if (!stack) return false;
    fill_unvisited(gen);
    const Cell first = gen_random_cell(gen);
    Backtracker walk = {grid.cells + first, stack, grid.cells[first], 0};
    grid_step(&grid, first, MARK_ACTIVE);
    uint32_t left = gen->count - 1;
    while (left &&
           (!progress_due(left | (RANDOM_BATCH - 1)) || gen_progress(gen, gen->count - left))) {
        const uint32_t count = MIN(RANDOM_BATCH, left);
        uint64_t numbers[RANDOM_BATCH];
        random_peek_batch(gen->random, numbers);
        for (size_t i = 0; i < count; i++) advance(&grid, &walk, numbers[i]);
        gen->random = random_after(gen->random, count);
        left -= count;
    }
    leave(&grid, &walk, 0);
    while (grid.watcher && walk.top > stack) back_up(&grid, &walk);
    grid_step(&grid, first, MARK_DONE);
    /* The unvisited bit for south is also CELL_SOLID, so leave() has cleared it in the top
     * border. */
    memset(grid.cells + gen->first - grid.row, CELL_SOLID, gen->width);
    free(stack);
    return left == 0;
}

bool carve_backtracker(Generator *gen) {
    return RUN_SPECIALISED(run, gen);
}
