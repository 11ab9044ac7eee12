/* The first walk starts at the top left. The first untouched cell in reading order then always
 * lies beside the maze, so each hunt goes on from where the last one stopped. */
#include "generator.h"

#include <string.h>

static ALWAYS_INLINE bool run(Generator *gen, const LocalGrid plot) {
    const size_t end = gen->first + gen->height * plot.row;
    size_t cell = gen->first, hunted = cell;
    Random random = gen->random;
    gen_fill_untouched(gen);
    plot.cells[cell] = 0;
    grid_step(&plot, cell, MARK_ACTIVE);
    for (uint32_t done = 1; done < gen->count; done++) {
        if (progress_due(done) && !gen_progress(gen, done)) return false;
        const size_t sides = grid_untouched_sides(&plot, cell);
        const uint64_t bits = random_next(&random);
        if (sides) {
            cell = grid_carve_move(&plot, cell, *grid_choose_move(&plot, sides, bits));
            grid_step(&plot, cell, MARK_DONE);
            continue;
        }
        grid_mark(&plot, hunted, MARK_DONE);
        const uint8_t *untouched = memchr(plot.cells + hunted, UNTOUCHED, end - hunted);
        cell = hunted = (size_t)(untouched - plot.cells);
        plot.cells[cell] = 0;
        grid_carve(&plot, cell, choose_side(gen, grid_sides_with(&plot, cell, CELL_SIDES), bits));
        grid_step(&plot, cell, MARK_ACTIVE);
    }
    grid_step(&plot, hunted, MARK_DONE);
    gen->random = random;
    return true;
}

bool carve_hunt_and_kill(Generator *gen) {
    return RUN_SPECIALISED(run, gen);
}
