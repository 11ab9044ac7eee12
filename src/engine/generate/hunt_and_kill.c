/* Hunt-and-kill: walks until it is boxed in, then hunts for an untouched cell and walks again.
 *
 * The first walk starts at the top left. The first untouched cell in reading order is then always
 * next to a carved one, so each hunt can continue from where the last one stopped. */
#include "generator.h"

#include <string.h>

static ALWAYS_INLINE bool run(Generator *gen, const LocalGrid grid) {
    const size_t end = gen->first + gen->height * grid.row;
    size_t cell = gen->first, hunted = cell;
    Random random = gen->random;
    gen_fill(gen, UNTOUCHED);
    grid.cells[cell] = 0;
    grid_step(&grid, cell, MARK_ACTIVE);
    for (uint32_t done = 1; done < gen->count; done++) {
        if (progress_due(done) && !gen_progress(gen, done)) return false;
        const size_t sides = grid_untouched_sides(&grid, cell);
        const uint64_t bits = random_next(&random);
        if (sides) {
            cell = grid_carve_move(&grid, cell, *grid_choose_move(&grid, sides, bits));
            grid_step(&grid, cell, MARK_DONE);
            continue;
        }
        grid_mark(&grid, hunted, MARK_DONE);
        const uint8_t *untouched = memchr(grid.cells + hunted, UNTOUCHED, end - hunted);
        cell = hunted = (size_t)(untouched - grid.cells);
        grid.cells[cell] = 0;
        grid_carve(&grid, cell, choose_side(gen, grid_sides_with(&grid, cell, CELL_SIDES), bits));
        grid_step(&grid, cell, MARK_ACTIVE);
    }
    grid_step(&grid, hunted, MARK_DONE);
    gen->random = random;
    return true;
}

bool carve_hunt_and_kill(Generator *gen) {
    return RUN_SPECIALISED(run, gen);
}
