/* Growing forest: many trees grow at once by short branches, and two that meet are merged. In each
 * round, every cell that could still grow flips a coin, and either grows a branch or waits. */
#include "generator.h"

#include <stdlib.h>
#include <string.h>

enum { CELLS_PER_SEED = 25, MAX_BRANCH = 6, PREFETCH_AHEAD = 16 };

/* Cells that wait are copied to the next round this many at a time, without a branch on each coin.
 * So both lists keep that much room after their last cell. */
enum { MAX_WAITING = 8 };

/* A tree is named by one of its seeds, which are numbered from 1. Trees are looked up over a
 * hundred times as often as they merge. So there is no union-find: a merge renames the smaller
 * tree's seeds. */
typedef struct {
    uint32_t *seed_of;    /* per cell of the floor: a seed of its tree, or 0 */
    uint32_t *tree_of;    /* per seed */
    uint32_t *next_seed;  /* per seed: the seeds of a tree form a circular list */
    uint32_t *seed_count; /* per tree */
    CellList growing;     /* the cells for the next round */
    uint32_t covered;     /* the number of cells that belong to a tree */
} Forest;

static void merge_trees(Forest *forest, uint32_t a, uint32_t b) {
    const uint32_t small = forest->seed_count[a] < forest->seed_count[b] ? a : b,
                   large = small == a ? b : a;
    uint32_t *const next = forest->next_seed;
    for (uint32_t seed = small; forest->tree_of[seed] == small; seed = next[seed])
        forest->tree_of[seed] = large;
    const uint32_t after_small = next[small];
    next[small] = next[large];
    next[large] = after_small;
    forest->seed_count[large] += forest->seed_count[small];
}

/* Returns the sides that lead to an empty cell or to another tree. */
static ALWAYS_INLINE unsigned free_sides(const Generator *gen, const LocalGrid *grid,
                                         const Forest *forest, size_t cell, uint32_t own) {
    unsigned sides = 0;
#pragma GCC unroll 4
    for (unsigned side = 0; side < FLAT_DIRECTIONS; side++) {
        const size_t next = cell + grid->step[side];
        if (UNLIKELY(grid->cells[next] & CELL_SOLID)) continue;
        sides |= (unsigned)(forest->tree_of[forest->seed_of[next - gen->first]] != own) << side;
    }
    return sides;
}

/* Grows a branch from `cell` until it is long enough, is boxed in, or meets another tree. Each of
 * its cells that could grow again is added to the growing list, which must have room. Returns the
 * length of the branch, which is how many of the random `numbers` it used. */
static ALWAYS_INLINE unsigned grow_branch(Generator *gen, const LocalGrid *grid, Forest *forest,
                                          size_t cell, const uint64_t *numbers) {
    const uint32_t own = forest->tree_of[forest->seed_of[cell - gen->first]];
    CellList *const growing = &forest->growing;
    for (unsigned length = 0; length < MAX_BRANCH; length++) {
        const unsigned sides = free_sides(gen, grid, forest, cell, own);
        if (!sides) return length;
        growing->cells[growing->count] = (Cell)cell;
        growing->count += has_several_bits(sides);
        const Move *move = grid_choose_move(grid, sides * sizeof(Move), numbers[length]);
        grid->cells[cell] |= move->exit;
        report(grid->watcher, EVENT_CARVE, (Cell)cell, move->side);
        cell += (size_t)move->step;
        grid_step(grid, cell, MARK_DONE);
        uint32_t *const seed = &forest->seed_of[cell - gen->first];
        if (*seed) {
            merge_trees(forest, forest->tree_of[*seed], own);
            return length + 1;
        }
        *seed = own;
        forest->covered++;
    }
    growing->cells[growing->count++] = (Cell)cell;
    return MAX_BRANCH;
}

/* Seeds are placed in reading order and each round keeps that order, which suits the cache in a
 * large maze. */
static bool place_seeds(Generator *gen, const LocalGrid *grid, Forest *forest, uint32_t seeds) {
    if (!cells_reserve(&forest->growing, seeds + MAX_WAITING, gen->error)) return false;
    for (uint32_t seed = 1, share = gen->count / seeds; seed <= seeds; seed++) {
        const uint32_t index = (uint32_t)((uint64_t)(seed - 1) * gen->count / seeds) +
                               random_below(&gen->random, share);
        const Cell cell = gen->first + index + index / gen->width;
        forest->seed_of[cell - gen->first] = forest->tree_of[seed] = forest->next_seed[seed] = seed;
        forest->seed_count[seed] = 1;
        grid_step(grid, cell, MARK_DONE);
        forest->growing.cells[forest->growing.count++] = cell;
    }
    forest->covered = seeds;
    return true;
}

/* In a large maze, the rows around a cell have left the cache since the last round. */
static ALWAYS_INLINE void prefetch_around(const Generator *gen, const LocalGrid *grid,
                                          const Forest *forest, size_t cell) {
    const size_t index = cell - gen->first, last = gen->height * grid->row - 1;
    PREFETCH(forest->seed_of + (index - MIN(index, grid->row)));
    PREFETCH(forest->seed_of + index);
    PREFETCH(forest->seed_of + MIN(index + grid->row, last));
    PREFETCH(grid->cells + cell - grid->row);
    PREFETCH(grid->cells + cell);
    PREFETCH(grid->cells + cell + grid->row);
}

/* Gives as many of `cells` their turn as one batch of random numbers allows, and returns how many.
 * Each number adds at most one cell to the growing list. */
static ALWAYS_INLINE size_t take_turns(Generator *gen, const LocalGrid *grid, Forest *forest,
                                       const Cell *cells, size_t count) {
    const Random first = gen->random;
    uint64_t numbers[RANDOM_BATCH];
    random_peek_batch(first, numbers);
    const uint64_t grows = random_coin_flips(&gen->random, UINT32_C(1) << 31, RANDOM_BATCH);
    CellList *const growing = &forest->growing;
    size_t used = 0, taken = 0;
    while (taken < count && used + MAX_WAITING + MAX_BRANCH <= RANDOM_BATCH) {
        const size_t waiting = MIN(lowest_bit(grows >> used | 1U << MAX_WAITING), count - taken);
        memcpy(growing->cells + growing->count, cells + taken, MAX_WAITING * sizeof *cells);
        growing->count += waiting;
        taken += waiting;
        used += waiting;
        if (UNLIKELY(waiting == MAX_WAITING || taken == count)) continue;
        prefetch_around(gen, grid, forest, cells[MIN(taken + PREFETCH_AHEAD, count - 1)]);
        used += 1 + grow_branch(gen, grid, forest, cells[taken++], numbers + used + 1);
    }
    gen->random = random_after(first, used);
    return taken;
}

static ALWAYS_INLINE bool run(Generator *gen, const LocalGrid grid) {
    const uint32_t seeds = 2 + gen->count / CELLS_PER_SEED;
    Forest forest = {.seed_of =
                         allocate_huge_pages(gen->height * grid.row * sizeof(uint32_t), gen->error),
                     .tree_of = allocate(seeds + 1, sizeof(uint32_t), gen->error),
                     .next_seed = allocate(seeds + 1, sizeof(uint32_t), gen->error),
                     .seed_count = allocate(seeds + 1, sizeof(uint32_t), gen->error)};
    CellList current = {0};
    bool ok = forest.seed_of && forest.tree_of && forest.next_seed && forest.seed_count &&
              place_seeds(gen, &grid, &forest, seeds);
    for (uint64_t numbers = RANDOM_BATCH - 1; ok && forest.growing.count;) {
        cells_swap(&current, &forest.growing);
        forest.growing.count = 0;
        for (size_t i = 0; ok && i < current.count; numbers += RANDOM_BATCH) {
            ok = (!progress_due(numbers) || gen_progress(gen, forest.covered)) &&
                 cells_reserve(&forest.growing, forest.growing.count + RANDOM_BATCH + MAX_WAITING,
                               gen->error);
            if (ok) i += take_turns(gen, &grid, &forest, current.cells + i, current.count - i);
        }
    }
    gen_complete_passages(gen);
    free(forest.seed_of);
    free(forest.tree_of);
    free(forest.next_seed);
    free(forest.seed_count);
    free(forest.growing.cells);
    free(current.cells);
    return ok;
}

bool carve_growing_forest(Generator *gen) {
    return RUN_SPECIALISED(run, gen);
}
