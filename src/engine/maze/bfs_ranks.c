/* A survey takes the cells at one distance in the order in which a depth-first walk meets them.
 * From any cell that walk is the way back to the start, and whole branches to either side of it. */
#include <mazeplay/engine/maze/tree.h>

#include <stdlib.h>
#include <string.h>

static bool add(BfsRanks *bfs, PreorderRange sector, Error *error) {
    PreorderRange *sectors =
        bfs->count < bfs->capacity
            ? bfs->ranges
            : reserve(bfs->ranges, &bfs->capacity, bfs->count + 1, sizeof *sectors, error);
    if (!sectors) return false;
    bfs->ranges = sectors;
    sectors[bfs->count++] = sector;
    return true;
}

/* A branch in a later direction than the way back is met only after all that lies that way. Those
 * go to `later`, last first. */
static bool climb(const Tree *tree, Cell from, BfsRanks *bfs, BfsRanks *later, Error *error) {
    const Maze *maze = tree->maze;
    Direction came = WAIT;
    for (uint32_t steps = 0;; steps++) {
        const uint32_t number = tree->preorder[from], offset = steps - tree->depths[number];
        const Direction back = opposite(tree->entry[number]);
        const unsigned branches =
            maze->cells[from] & CELL_EXITS & ~(side_bit(came) | side_bit(back));
        if (!add(bfs, (PreorderRange){number, number + 1, offset}, error)) return false;
        for (unsigned i = 0; branches && i < DIRECTIONS; i++) {
            const unsigned way = i < back ? i : DIRECTIONS - 1 + back - i;
            if (!(branches >> way & 1)) continue;
            const uint32_t first = tree->preorder[from + maze->step[way]];
            if (!add(way < back ? bfs : later,
                     (PreorderRange){first, first + tree->sizes[first], offset}, error))
                return false;
        }
        if (back == WAIT) return true;
        from += maze->step[back];
        came = tree->entry[number];
    }
}

static bool list_sectors(const Tree *tree, Cell from, Cell barrier, BfsRanks *bfs, Error *error) {
    const uint32_t shut = tree->preorder[barrier];
    bfs->count = 0;
    if (barrier != NO_CELL)
        return add(bfs, (PreorderRange){0, shut + 1, 0}, error) &&
               add(bfs, (PreorderRange){shut + tree->sizes[shut], tree->count, 0}, error);
    BfsRanks later = {0};
    bool ok = climb(tree, from, bfs, &later, error);
    while (ok && later.count) ok = add(bfs, later.ranges[--later.count], error);
    bfs_ranks_free(&later);
    return ok;
}

bool tree_bfs_ranks(const Tree *tree, Cell from, Cell barrier, BfsRanks *bfs, Error *error) {
    const size_t rings = 2 * (size_t)tree->max_depth + 1;
    if ((!bfs->next_rank && !(bfs->next_rank = allocate(rings, sizeof(uint32_t), error))) ||
        !list_sectors(tree, from, barrier, bfs, error))
        return false;
    uint32_t *const ranks = memset(bfs->next_rank, 0, rings * sizeof *ranks);
    const uint32_t *const depths = tree->depths;
    for (size_t i = 0; i < bfs->count; i++) {
        const PreorderRange sector = bfs->ranges[i];
        for (uint32_t number = sector.first; number < sector.end; number++)
            ranks[depths[number] + sector.offset]++;
    }
    uint32_t reached = 0;
    for (size_t steps = 0; steps < rings; steps++) {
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
