/* Every cell but the origin has one side set, which points towards the origin. It goes on until the
 * origin has been everywhere: nothing is then left of the maze that it began with, and
 * at just that step every maze is equally likely (Hu, Lyons and Tang, 2021). */
#include "generator.h"

enum { UNSHIFTED = 0x10, DIRECTIONS_IN_A_DRAW = 32 };

static void show_pointer(const LocalGrid *plot, size_t cell, Direction side) {
    report(plot->watcher, EVENT_CARVE, (Cell)cell, side);
    report(plot->watcher, EVENT_COST, (Cell)cell, 1 + side);
}

/* Rows that run east, into a column that runs south. Returns its origin. */
static size_t lay_comb(const Generator *gen, const LocalGrid plot) {
    size_t cell = gen->first;
    for (uint32_t y = 0; y < gen->height; y++) {
        cell = gen->first + y * plot.row;
        for (uint32_t x = 1; x < gen->width; x++, cell++) {
            plot.cells[cell] = UNSHIFTED | side_bit(EAST);
            show_pointer(&plot, cell, EAST);
        }
        if (y + 1 == gen->height) break;
        plot.cells[cell] = UNSHIFTED | side_bit(SOUTH);
        show_pointer(&plot, cell, SOUTH);
        report(plot.watcher, EVENT_STEP, (Cell)cell, 0);
    }
    grid_step(&plot, cell, MARK_DONE);
    return cell;
}

static void show_shift(const LocalGrid plot, size_t origin, Direction side) {
    const size_t next = origin + plot.step[side];
    report(plot.watcher, EVENT_WALL, (Cell)next, lowest_bit(plot.cells[next]));
    report(plot.watcher, EVENT_COST, (Cell)next, 0);
    show_pointer(&plot, origin, side);
    grid_step(&plot, next, MARK_DONE);
}

static ALWAYS_INLINE bool run(Generator *gen, const LocalGrid plot) {
    size_t origin = lay_comb(gen, plot);
    Random random = gen->random;
    uint32_t left = gen->count - 1;
    for (uint64_t round = 0; left; round++) {
        if (progress_due(round << 4 | 0xf) && !gen_progress(gen, gen->count - left)) return false;
        uint64_t directions = random_directions(gen, &random);
        for (int i = 0; i < DIRECTIONS_IN_A_DRAW; i++, directions >>= 2) {
            const size_t next = origin + plot.step[directions & 3];
            if (UNLIKELY(plot.cells[next] & (CELL_SOLID | UNSHIFTED))) {
                if (plot.cells[next] & CELL_SOLID) continue;
                if (!--left) i = DIRECTIONS_IN_A_DRAW;
            }
            if (plot.watcher) show_shift(plot, origin, directions & 3);
            plot.cells[origin] = side_bit(directions & 3);
            origin = next;
        }
    }
    plot.cells[origin] = 0;
    gen_mirror_passages(gen);
    gen->random = random;
    return true;
}

bool carve_origin_shift(Generator *gen) {
    return RUN_SPECIALISED(run, gen);
}
