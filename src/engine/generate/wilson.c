/* Wilson's algorithm: loop-erased random walks. Each cell of a walk stores only the side by which
 * it was last left, and overwriting that erases the loops. */
#include "generator.h"

#include <stdlib.h>

enum { EXIT_SHIFT = 4, EXIT_BITS = 3 << EXIT_SHIFT, ROOT = 0x80 };
enum { ENDS_WALK = 0xff & ~EXIT_BITS };

typedef struct {
    Random random;
    uint64_t draws;
    uint32_t done;
    /* Indexed by a cell's EXIT_BITS in place, which saves a shift at every step. */
    size_t step[EXIT_BITS + 1];
    uint8_t *on_walk; /* only for a watcher, which is shown each loop being erased */
} RandomWalk;

static void report_walk_step(const LocalGrid *grid, uint8_t *on_walk, size_t next) {
    if (on_walk[next]) {
        size_t cell = next;
        while ((cell += grid->step[grid->cells[cell] >> EXIT_SHIFT]) != next) {
            on_walk[cell] = false;
            grid_mark(grid, cell, MARK_NONE);
        }
    }
    on_walk[next] = true;
    grid_step(grid, next, MARK_ACTIVE);
}

/* Reports progress by where the walk began. In a long thin maze a few walks take nearly all the
 * time, so there it uses how far the current walk has come. */
static bool walk_progress(const Generator *gen, uint32_t *done, size_t began, size_t at) {
    enum { STRIP = 50 };
    const uint32_t width = gen->width, height = gen->height;
    const uint32_t offset =
        (uint32_t)(MAX(width, height) > STRIP * MIN(width, height) ? at : began) - gen->first;
    *done = MAX(*done, width > STRIP * height ? offset % (width + 1) * height
                                              : offset / (width + 1) * width);
    return gen_progress(gen, MIN(*done, gen->count));
}

/* Walks until it meets the maze, starting through `side`. Returns false if the observer stops
 * it. */
static ALWAYS_INLINE bool walk(const Generator *gen, const LocalGrid *grid, RandomWalk *walker,
                               size_t cell, unsigned side) {
    uint64_t exits = (random_directions(gen, &walker->random) << 2 | side) << EXIT_SHIFT;
    uint8_t *at = grid->cells + cell;
    if (grid->watcher) report_walk_step(grid, walker->on_walk, cell);
    for (;; exits = random_directions(gen, &walker->random)) {
#pragma GCC unroll 30
        for (int i = 0; i < (64 - EXIT_SHIFT) / 2; i++, exits >>= 2) {
            const size_t exit = (size_t)(exits & EXIT_BITS);
            uint8_t *const next = at + (ptrdiff_t)walker->step[exit];
            *at = (uint8_t)exit;
            if (UNLIKELY(*next & ENDS_WALK)) {
                if (UNLIKELY(*next & CELL_SOLID)) continue;
                return true;
            }
            at = next;
            if (grid->watcher) report_walk_step(grid, walker->on_walk, (size_t)(at - grid->cells));
        }
        if (progress_due(++walker->draws) &&
            !walk_progress(gen, &walker->done, cell, (size_t)(at - grid->cells)))
            return false;
    }
}

/* Most cells are already in the maze when their turn comes, or reach it in one step. This handles
 * both cases without a branch between them. Returns false if a longer walk is needed. */
static ALWAYS_INLINE bool try_single_step(const LocalGrid *grid, size_t cell, unsigned side) {
    const size_t next = cell + grid->step[side];
    const unsigned state = grid->cells[cell], beyond = grid->cells[next];
    const unsigned joins = !(state & ENDS_WALK), lands = (beyond & (ROOT | CELL_SIDES)) != 0;
    if (UNLIKELY(joins > lands)) return false;
    grid->cells[cell] = (uint8_t)((state & ENDS_WALK) | joins << side);
    grid->cells[next] = (uint8_t)(beyond | joins << (side ^ 2));
    if (grid->watcher && joins) {
        report(grid->watcher, EVENT_CARVE, (Cell)cell, side);
        grid_step(grid, cell, MARK_DONE);
    }
    return true;
}

static ALWAYS_INLINE void carve_walk(const LocalGrid *grid, size_t cell) {
    unsigned state = grid->cells[cell], entrance = 0;
    do {
        const unsigned side = state >> EXIT_SHIFT;
        grid->cells[cell] = (uint8_t)(entrance | side_bit(side));
        report(grid->watcher, EVENT_CARVE, (Cell)cell, side);
        grid_step(grid, cell, MARK_DONE);
        entrance = side_bit(side ^ 2);
        cell += grid->step[side];
        state = grid->cells[cell];
    } while (!(state & ENDS_WALK));
    grid->cells[cell] = (uint8_t)(state | entrance);
}

static ALWAYS_INLINE bool run(Generator *gen, const LocalGrid grid) {
    RandomWalk walker = {.random = gen->random};
    if (grid.watcher && !(walker.on_walk = allocate(gen->maze->size, 1, gen->error))) return false;
    /* Any root makes every maze equally likely, and walks find the centre soonest. */
    const size_t root = gen->first + gen->height / 2 * grid.row + gen->width / 2;
    const size_t end = gen->first + gen->height * grid.row;
    grid.cells[root] = ROOT;
    grid_step(&grid, root, MARK_DONE);
    for (size_t d = 0; d < FLAT_DIRECTIONS; d++) walker.step[d << EXIT_SHIFT] = grid.step[d];
    bool ok = true;
    for (size_t cell = gen->first; ok && cell < end;) {
        uint64_t sides = random_directions(gen, &walker.random);
        for (const size_t last = MIN(cell + 32, end); cell < last; cell++, sides >>= 2) {
            if (try_single_step(&grid, cell, sides & 3)) continue;
            if (!(ok = walk(gen, &grid, &walker, cell, sides & 3))) break;
            carve_walk(&grid, cell);
        }
        ok = ok && (!progress_due(++walker.draws) || walk_progress(gen, &walker.done, cell, cell));
    }
    grid.cells[root] &= CELL_SIDES;
    gen->random = walker.random;
    free(walker.on_walk);
    return ok;
}

bool carve_wilson(Generator *gen) {
    return RUN_SPECIALISED(run, gen);
}
