/* Derives the order of a breadth-first search from a tree's preorder numbers.
 *
 * A breadth-first search visits the cells at one distance in the order in which a depth-first walk
 * from the same cell meets them. That walk consists of the path to the root and the whole subtrees
 * on either side of the path, and each of those is a range of preorder numbers. */
#include <mazeplay/engine/maze/tree.h>

#include <stdlib.h>
#include <string.h>

static bool add_range(BfsRanks *bfs, PreorderRange range, Error *error) {
    PreorderRange *ranges =
        bfs->count < bfs->capacity
            ? bfs->ranges
            : reserve(bfs->ranges, &bfs->capacity, bfs->count + 1, sizeof *ranges, error);
    if (!ranges) return false;
    bfs->ranges = ranges;
    ranges[bfs->count++] = range;
    return true;
}

/* Lists the ranges along the path from `from` to the root. A subtree whose direction sorts after
 * the direction to the parent is met only after everything beyond the parent. Such subtrees go to
 * `later`, in reverse order. */
static bool walk_to_root(const Tree *tree, Cell from, BfsRanks *bfs, BfsRanks *later,
                         Error *error) {
    const Maze *maze = tree->maze;
    Direction came_from = WAIT;
    for (uint32_t steps = 0;; steps++) {
        const uint32_t number = tree->preorder[from], offset = steps - tree->depths[number];
        const Direction back = opposite(tree->entry[number]);
        const unsigned branches =
            maze->cells[from] & CELL_EXITS & ~(side_bit(came_from) | side_bit(back));
        if (!add_range(bfs, (PreorderRange){number, number + 1, offset}, error)) return false;
        for (unsigned i = 0; branches && i < DIRECTIONS; i++) {
            const unsigned dir = i < back ? i : DIRECTIONS - 1 + back - i;
            if (!(branches >> dir & 1)) continue;
            const uint32_t first = tree->preorder[from + maze->step[dir]];
            if (!add_range(dir < back ? bfs : later,
                           (PreorderRange){first, first + tree->sizes[first], offset}, error))
                return false;
        }
        if (back == WAIT) return true;
        from += maze->step[back];
        came_from = tree->entry[number];
    }
}

static bool list_ranges(const Tree *tree, Cell from, Cell barrier, BfsRanks *bfs, Error *error) {
    const uint32_t blocked = tree->preorder[barrier];
    bfs->count = 0;
    if (barrier != NO_CELL)
        return add_range(bfs, (PreorderRange){0, blocked + 1, 0}, error) &&
               add_range(bfs, (PreorderRange){blocked + tree->sizes[blocked], tree->count, 0},
                         error);
    BfsRanks later = {0};
    bool ok = walk_to_root(tree, from, bfs, &later, error);
    while (ok && later.count) ok = add_range(bfs, later.ranges[--later.count], error);
    bfs_ranks_free(&later);
    return ok;
}

bool tree_bfs_ranks(const Tree *tree, Cell from, Cell barrier, BfsRanks *bfs, Error *error) {
    const size_t distance_count = 2 * (size_t)tree->max_depth + 1;
    if ((!bfs->next_rank &&
         !(bfs->next_rank = allocate(distance_count, sizeof(uint32_t), error))) ||
        !list_ranges(tree, from, barrier, bfs, error))
        return false;
    uint32_t *const ranks = memset(bfs->next_rank, 0, distance_count * sizeof *ranks);
    const uint32_t *const depths = tree->depths;
    for (size_t i = 0; i < bfs->count; i++) {
        const PreorderRange range = bfs->ranges[i];
        for (uint32_t number = range.first; number < range.end; number++)
            ranks[depths[number] + range.offset]++;
    }
    uint32_t reached = 0;
    for (size_t steps = 0; steps < distance_count; steps++) {
        reached += ranks[steps];
        ranks[steps] = reached - ranks[steps];
    }
    bfs->reached = reached;
    return true;
}

void bfs_ranks_free(BfsRanks *bfs) {
    free(bfs->ranges);
    free(bfs->next_rank);
    *bfs = (BfsRanks){0};
}
