/* Growing forest on any grid. growing_forest.c explains it. */
#include "graph.h"

#include <stdlib.h>
#include <string.h>

enum { CELLS_PER_SEED = 25, MAX_BRANCH = 6 };

typedef struct {
    uint32_t *trees;  /* per cell: the number of a seed of its tree, or 0 */
    uint32_t *sets;   /* a union-find of the seeds, which are numbered from 1 */
    CellList growing; /* a queue, of which the first `taken` have left */
    size_t taken;
    uint32_t covered;
} GraphForest;

static unsigned sides_out_of_tree(const Maze *maze, GraphForest *forest, Cell cell, uint32_t own) {
    const Neighbourhood *around = maze_neighbourhood(maze, cell);
    unsigned sides = 0;
    for (int i = 0; i < around->side_count; i++) {
        const Cell next = cell + around->step[around->sides[i]];
        if (!maze_is_solid(maze, next) && set_root(forest->sets, forest->trees[next]) != own)
            sides |= side_bit(around->sides[i]);
    }
    return sides;
}

static bool grow_branch(Generator *gen, GraphForest *forest, Cell cell) {
    const uint32_t own = set_root(forest->sets, forest->trees[cell]);
    for (int length = 0; length < MAX_BRANCH; length++) {
        const unsigned sides = sides_out_of_tree(gen->maze, forest, cell, own);
        if (!sides) return true;
        if (sides & (sides - 1) && !cells_add(&forest->growing, cell, gen->error)) return false;
        cell = graph_carve(gen, cell, graph_random_side(gen, sides));
        report_step(gen->watcher, cell, MARK_DONE);
        if (forest->trees[cell]) return sets_unite(forest->sets, forest->trees[cell], own);
        forest->trees[cell] = own;
        forest->covered++;
    }
    return cells_add(&forest->growing, cell, gen->error);
}

/* Each run of CELLS_PER_SEED cells gets one seed, at a random place in it. */
static bool place_seeds(Generator *gen, GraphForest *forest) {
    const Maze *maze = gen->maze;
    for (Cell cell = 0, number = 0, chosen = 0; cell < maze->size; cell++) {
        if (maze_is_solid(maze, cell)) continue;
        if (number % CELLS_PER_SEED == 0)
            chosen = number + random_below(&gen->random, MIN(CELLS_PER_SEED, gen->count - number));
        if (number++ != chosen) continue;
        forest->covered++;
        forest->trees[cell] = forest->sets[forest->covered] = forest->covered;
        report_step(gen->watcher, cell, MARK_DONE);
        if (!cells_add(&forest->growing, cell, gen->error)) return false;
    }
    return true;
}

/* The space of the cells already taken is reused once they are a quarter of the list. */
static Cell take_from_queue(GraphForest *forest) {
    CellList *list = &forest->growing;
    const Cell cell = list->cells[forest->taken++];
    if (forest->taken > list->count / 4) {
        list->count -= forest->taken;
        memmove(list->cells, list->cells + forest->taken, list->count * sizeof *list->cells);
        forest->taken = 0;
    }
    return cell;
}

bool graph_growing_forest(Generator *gen) {
    GraphForest forest = {
        .trees = allocate_huge_pages(gen->maze->size * sizeof(uint32_t), gen->error),
        .sets = allocate(gen->count / CELLS_PER_SEED + 2, sizeof(uint32_t), gen->error)};
    bool ok = forest.trees && forest.sets && place_seeds(gen, &forest);
    for (uint64_t turn = 0; ok && forest.growing.count; turn++) {
        const Cell cell = take_from_queue(&forest);
        ok = graph_progress(gen, turn, forest.covered) &&
             (random_below(&gen->random, 2) ? cells_add(&forest.growing, cell, gen->error)
                                            : grow_branch(gen, &forest, cell));
    }
    free(forest.trees);
    free(forest.sets);
    free(forest.growing.cells);
    return ok;
}
