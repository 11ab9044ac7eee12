/* Origin shift. Every cell except the origin has one side set, which points towards the origin, and
 * the origin walks at random. It stops when it has visited every cell: nothing is then left of the
 * initial maze, and at exactly that step every maze is equally likely (Hu, Lyons and Tang,
 * 2021). */
#include "generator.h"

enum { UNSHIFTED = 0x10, STEPS_PER_DRAW = 32 };

static void report_arrow(const LocalGrid *grid, size_t cell, Direction side) {
    report(grid->watcher, EVENT_CARVE, (Cell)cell, side);
    report(grid->watcher, EVENT_COST, (Cell)cell, 1 + side);
}

/* Makes the initial maze: rows that lead east, into a column that leads south. Returns its
 * origin. */
static size_t carve_comb(const Generator *gen, const LocalGrid grid) {
    size_t cell = gen->first;
    for (uint32_t y = 0; y < gen->height; y++) {
        cell = gen->first + y * grid.row;
        for (uint32_t x = 1; x < gen->width; x++, cell++) {
            grid.cells[cell] = UNSHIFTED | side_bit(EAST);
            report_arrow(&grid, cell, EAST);
        }
        if (y + 1 == gen->height) break;
        grid.cells[cell] = UNSHIFTED | side_bit(SOUTH);
        report_arrow(&grid, cell, SOUTH);
        report(grid.watcher, EVENT_STEP, (Cell)cell, 0);
    }
    grid_step(&grid, cell, MARK_DONE);
    return cell;
}

static void report_shift(const LocalGrid grid, size_t origin, Direction side) {
    const size_t next = origin + grid.step[side];
    report(grid.watcher, EVENT_WALL, (Cell)next, lowest_bit(grid.cells[next]));
    report(grid.watcher, EVENT_COST, (Cell)next, 0);
    report_arrow(&grid, origin, side);
    grid_step(&grid, next, MARK_DONE);
}

static ALWAYS_INLINE bool run(Generator *gen, const LocalGrid grid) {
    size_t origin = carve_comb(gen, grid);
    Random random = gen->random;
    uint32_t left = gen->count - 1;
    for (uint64_t round = 0; left; round++) {
        if (progress_due(round << 4 | 0xf) && !gen_progress(gen, gen->count - left)) return false;
        uint64_t directions = random_directions(gen, &random);
        for (int i = 0; i < STEPS_PER_DRAW; i++, directions >>= 2) {
            const size_t next = origin + grid.step[directions & 3];
            if (UNLIKELY(grid.cells[next] & (CELL_SOLID | UNSHIFTED))) {
                if (grid.cells[next] & CELL_SOLID) continue;
                if (!--left) i = STEPS_PER_DRAW;
            }
            if (grid.watcher) report_shift(grid, origin, directions & 3);
            grid.cells[origin] = side_bit(directions & 3);
            origin = next;
        }
    }
    grid.cells[origin] = 0;
    gen_complete_passages(gen);
    gen->random = random;
    return true;
}

bool carve_origin_shift(Generator *gen) {
    return RUN_SPECIALISED(run, gen);
}
