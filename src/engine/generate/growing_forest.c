/* Growing forest: many trees grow at once by short branches, and two that meet are merged. */
#include "generator.h"

#include <stdlib.h>

enum { CELLS_PER_SEED = 25, MAX_BRANCH = 6, GROW_ONE_IN = 2 };

typedef struct {
    uint32_t *trees; /* for each cell of the floor, the number of a seed of its tree, or 0 */
    uint32_t *sets;  /* a union-find of the seeds, which are numbered from 1 */
    CellList growing;
    uint32_t covered; /* the number of cells that belong to a tree */
} Forest;

/* Returns the sides that lead to an empty cell or to another tree. */
static unsigned free_sides(const Generator *gen, const LocalGrid *grid, Forest *forest, size_t cell,
                           uint32_t own) {
    unsigned sides = 0;
    for (unsigned side = 0; side < FLAT_DIRECTIONS; side++) {
        const size_t next = cell + grid->step[side];
        if (grid->cells[next] & CELL_SOLID) continue;
        const uint32_t seed = forest->trees[next - gen->first], above = forest->sets[seed];
        /* Avoid set_root where possible: it stores, and the next side's loads would wait for
         * that. */
        const uint32_t root =
            UNLIKELY(forest->sets[above] != above) ? set_root(forest->sets, seed) : above;
        sides |= (unsigned)(root != own) << side;
    }
    return sides;
}

/* Grows a branch from `cell` until it is long enough, is boxed in, or meets another tree. Each of
 * its cells that could grow again is added to the growing list. */
static bool grow_branch(Generator *gen, const LocalGrid *grid, Forest *forest, Cell cell) {
    const uint32_t own = set_root(forest->sets, forest->trees[cell - gen->first]);
    for (int length = 0; length < MAX_BRANCH; length++) {
        const unsigned sides = free_sides(gen, grid, forest, cell, own);
        if (sides & (sides - 1) && !cells_add(&forest->growing, cell, gen->error)) return false;
        if (!sides) return true;
        cell = (Cell)grid_carve(grid, cell, choose_side(gen, sides, random_next(&gen->random)));
        grid_step(grid, cell, MARK_DONE);
        uint32_t *const tree = &forest->trees[cell - gen->first];
        if (*tree) {
            sets_unite(forest->sets, *tree, own);
            return true;
        }
        *tree = own;
        forest->covered++;
    }
    return cells_add(&forest->growing, cell, gen->error);
}

/* Seeds are placed in reading order and each round keeps that order, which suits the cache in a
 * large maze. */
static bool place_seeds(Generator *gen, const LocalGrid *grid, Forest *forest, uint32_t seeds) {
    for (uint32_t seed = 0, share = gen->count / seeds; seed < seeds; seed++) {
        const uint32_t index =
            (uint32_t)((uint64_t)seed * gen->count / seeds) + random_below(&gen->random, share);
        const Cell cell = gen->first + index + index / gen->width;
        forest->trees[cell - gen->first] = forest->sets[seed + 1] = ++forest->covered;
        grid_step(grid, cell, MARK_DONE);
        if (!cells_add(&forest->growing, cell, gen->error)) return false;
    }
    return true;
}

bool carve_growing_forest(Generator *gen) {
    const LocalGrid grid = local_grid(gen, gen->watcher);
    const uint32_t seeds = 2 + gen->count / CELLS_PER_SEED;
    Forest forest = {.trees =
                         allocate_huge_pages(gen->height * grid.row * sizeof(uint32_t), gen->error),
                     .sets = allocate(seeds + 1, sizeof(uint32_t), gen->error)};
    CellList current = {0};
    bool ok = forest.trees && forest.sets && place_seeds(gen, &grid, &forest, seeds);
    for (uint32_t turn = 0; ok && forest.growing.count;) {
        cells_swap(&current, &forest.growing);
        forest.growing.count = 0;
        for (size_t i = 0; ok && i < current.count; i++)
            ok = (!progress_due(turn++) || gen_progress(gen, forest.covered)) &&
                 (random_below(&gen->random, GROW_ONE_IN)
                      ? cells_add(&forest.growing, current.cells[i], gen->error)
                      : grow_branch(gen, &grid, &forest, current.cells[i]));
    }
    free(forest.trees);
    free(forest.sets);
    free(forest.growing.cells);
    free(current.cells);
    return ok;
}
