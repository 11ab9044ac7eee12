/* Prim's algorithm, simplified: a random frontier cell is joined to the maze. A cell is out if it
 * is UNTOUCHED, on the frontier if it is zero, and in the maze if it has a passage. */
#include "generator.h"

#include <stdlib.h>

/* Adds a cell to the frontier if it is out, and returns the new size. It always stores the entry
 * and only sometimes counts it, so there is no branch to mispredict. */
static ALWAYS_INLINE size_t push_if_out(const LocalGrid *grid, Cell *frontier, size_t size,
                                        size_t cell, uint8_t state) {
    const bool out = state & UNTOUCHED;
    frontier[size] = (Cell)cell;
    grid->cells[cell] = state & (uint8_t)~UNTOUCHED;
    if (grid->watcher && out) grid_mark(grid, cell, MARK_FRONTIER);
    return size + (state >> 4 & 1);
}

/* All four loads come before the first store, which they would otherwise wait for. */
static ALWAYS_INLINE size_t push_neighbours(const LocalGrid *grid, Cell *frontier, size_t size,
                                            size_t cell) {
    const uint8_t *at = grid->cells + cell;
    const uint8_t north = *(at - grid->row), east = at[1], south = at[grid->row], west = at[-1];
    size = push_if_out(grid, frontier, size, cell - grid->row, north);
    size = push_if_out(grid, frontier, size, cell + 1, east);
    size = push_if_out(grid, frontier, size, cell + grid->row, south);
    return push_if_out(grid, frontier, size, cell - 1, west);
}

static ALWAYS_INLINE bool run(Generator *gen, const LocalGrid grid) {
    /* Only the pages that the frontier reaches are ever touched. */
    Cell *const frontier = allocate(gen->count + 1, sizeof *frontier, gen->error);
    if (!frontier) return false;
    size_t cell = gen_random_cell(gen);
    Random random = gen->random;
    gen_fill(gen, UNTOUCHED);
    grid.cells[cell] = 0;
    /* The first cell has no passage yet to show that it is in, so its first one is chosen here. */
    unsigned side =
        grid_choose_move(&grid, grid_untouched_sides(&grid, cell), random_next(&random))->side;
    size_t size = push_neighbours(&grid, frontier, 0, cell);
    grid_step(&grid, cell, MARK_DONE);
    size_t index = 0;
    while (frontier[index] != cell + grid.step[side]) index++;
    side ^= 2;
    cell = frontier[index];
    for (uint32_t done = 1;; done++) {
        frontier[index] = frontier[--size];
        /* The next cell is drawn from the old frontier before this one is finished, so that the
         * processor can overlap the two. A second draw gives the cells just added their fair
         * chance. */
        const uint64_t bits = random_next(&random);
        const size_t old = size;
        index = scale_below((uint32_t)(bits >> 32), (uint32_t)old);
        const size_t drawn = frontier[index];
        size = push_neighbours(&grid, frontier, size, cell);
        grid_carve(&grid, cell, side);
        grid_step(&grid, cell, MARK_DONE);
        if (!size || (progress_due(done) && !gen_progress(gen, done))) break;
        cell = drawn;
        const size_t second = scale_below((uint32_t)bits << 12, (uint32_t)size);
        if (UNLIKELY(second >= old)) cell = frontier[index = second];
        side = choose_side(gen, grid_sides_with(&grid, cell, CELL_SIDES), bits);
    }
    gen->random = random;
    free(frontier);
    return size == 0;
}

bool carve_prim(Generator *gen) {
    return RUN_SPECIALISED(run, gen);
}
