#include "neighbours.h"

#include <mazeplay/engine/maze/tree.h>

#include <stdlib.h>

enum { BLOCK = 512 };

/* Numbers the cells depth first. The stack borrows `sizes`, which is not yet in use and is large
 * enough, since no cell is pushed twice. */
static bool number_cells(Tree *tree, const Observer *observer, Error *error) {
    const Maze *maze = tree->maze;
    Tree local = *tree;
    NeighbourTable table;
    neighbour_table_fill(&table, maze, true);
    uint32_t *top = local.sizes;
    *local.depths = UINT32_MAX;
    for (*top++ = maze->start << DIR_BITS | WAIT; top > local.sizes; local.count++) {
        if (progress_due(local.count) && !report_progress(observer, local.count, maze->size, error))
            return false;
        const Cell cell = *--top >> DIR_BITS;
        const uint8_t dir = *top & DIR_MASK;
        top = add_neighbours(&table, top, cell, maze->cells[cell] & table.onward[dir]);
        local.depths[local.count] = local.depths[local.preorder[cell - maze->step[dir]]] + 1;
        local.preorder[cell] = local.count;
        local.cells[local.count] = cell;
        local.entry[local.count] = dir;
    }
    *tree = local;
    return true;
}

/* Finds the minimum depth of each block, and then the subtree sizes. It goes backwards through the
 * numbers, so below[d] is the total size of the subtrees at depth d whose parent is still to
 * come. */
static bool measure_subtrees(Tree *tree, Error *error) {
    for (uint32_t first = 0; first < tree->count; first += BLOCK) {
        uint32_t min = UINT32_MAX, max = 0;
        for (uint32_t i = first; i < MIN(first + BLOCK, tree->count); i++) {
            min = MIN(min, tree->depths[i]);
            max = MAX(max, tree->depths[i]);
        }
        tree->block_min_depth[first / BLOCK] = min;
        tree->max_depth = MAX(tree->max_depth, max);
    }
    uint32_t *const below = allocate(tree->max_depth + 2, sizeof *below, error);
    for (uint32_t i = tree->count; below && i--;) {
        uint32_t *const waiting = below + tree->depths[i];
        const uint32_t size = waiting[1] + 1;
        waiting[0] += size;
        waiting[1] = 0;
        tree->sizes[i] = size;
    }
    free(below);
    return below;
}

bool tree_make(Tree *tree, const Maze *maze, const Observer *observer, Error *error) {
    const size_t bytes = (maze->size + DIRECTIONS) * sizeof(uint32_t);
    *tree = (Tree){.maze = maze};
    return report_progress(observer, 0, maze->size, error) &&
           (tree->preorder = allocate_huge_pages(bytes, error)) &&
           (tree->cells = allocate_huge_pages(bytes, error)) &&
           (tree->depths = allocate_huge_pages(bytes, error)) &&
           (tree->sizes = allocate_huge_pages(bytes, error)) &&
           (tree->entry = allocate_huge_pages(maze->size, error)) &&
           (tree->block_min_depth = allocate(maze->size / BLOCK + 1, sizeof(uint32_t), error)) &&
           number_cells(tree, observer, error) && measure_subtrees(tree, error);
}

void tree_free(Tree *tree) {
    free(tree->preorder);
    free(tree->cells);
    free(tree->depths);
    free(tree->sizes);
    free(tree->entry);
    free(tree->block_min_depth);
    *tree = (Tree){0};
}

/* Returns the depth of the lowest common ancestor of two cells. That is one less than the minimum
 * depth after the first number and up to the second. */
static uint32_t fork_depth(const Tree *tree, uint32_t a, uint32_t b) {
    uint32_t min = tree->depths[MIN(a, b)] + 1;
    for (uint32_t i = MIN(a, b) + 1, end = MAX(a, b) + 1; i < end;) {
        const bool whole_block = i % BLOCK == 0 && i + BLOCK <= end;
        min = MIN(min, whole_block ? tree->block_min_depth[i / BLOCK] : tree->depths[i]);
        i += whole_block ? BLOCK : 1;
    }
    return min - 1;
}

uint32_t tree_steps(const Tree *tree, Cell from, Cell to) {
    const uint32_t a = tree->preorder[from], b = tree->preorder[to];
    return tree->depths[a] + tree->depths[b] - 2 * fork_depth(tree, a, b);
}

bool tree_route(const Tree *tree, Cell from, Cell to, Route *route, Error *error) {
    const uint32_t a = tree->preorder[from], b = tree->preorder[to], fork = fork_depth(tree, a, b);
    const size_t turn = route->length + tree->depths[a] - fork, end = turn + tree->depths[b] - fork;
    uint8_t *moves = reserve(route->moves, &route->capacity, end, 1, error);
    if (!moves) return false;
    for (size_t i = route->length; i < turn; from += tree->maze->step[moves[i++]])
        moves[i] = (uint8_t)opposite(tree->entry[tree->preorder[from]]);
    for (size_t i = end; i > turn; to -= tree->maze->step[moves[i]])
        moves[--i] = tree->entry[tree->preorder[to]];
    route->moves = moves;
    route->length = end;
    return true;
}

uint32_t tree_count_beyond(const Tree *tree, Cell from, Cell barrier) {
    const uint32_t here = tree->preorder[from], there = tree->preorder[barrier];
    if (here - there >= tree->sizes[there]) return tree->sizes[there] - 1;
    uint32_t branch = there + 1;
    while (here - branch >= tree->sizes[branch]) branch += tree->sizes[branch];
    return tree->count - 1 - tree->sizes[branch];
}
