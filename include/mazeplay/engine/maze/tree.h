/* A perfect maze as a tree rooted at the start, for answering questions without a search.
 *
 * The cells are numbered in depth-first preorder. The distance and the route between two cells, and
 * each cell's rank in a breadth-first search from any cell, all follow from those numbers. Keys and
 * gems are dealt and planned this way, at a cost of 17 bytes per cell. A maze with loops needs a
 * breadth-first search for each item instead. */
#ifndef MAZEPLAY_ENGINE_MAZE_TREE_H
#define MAZEPLAY_ENGINE_MAZE_TREE_H

#include <mazeplay/engine/maze.h>

/* The cells of a subtree have consecutive numbers, starting with its root's. The tree borrows the
 * maze, which must be square and connected, have no loop, and not change. */
typedef struct {
    const Maze *maze;
    uint32_t count, max_depth;
    uint32_t *preorder; /* each cell's number; the arrays below are indexed by that number */
    Cell *cells;
    uint32_t *depths;
    uint32_t *sizes;           /* the number of cells in its subtree */
    uint8_t *entry;            /* the direction from its parent into it */
    uint32_t *block_min_depth; /* the minimum depth in each block of numbers */
} Tree;

/* The caller frees the tree, also after a failure. */
bool tree_make(Tree *tree, const Maze *maze, const Observer *observer, Error *error);
void tree_free(Tree *tree);

uint32_t tree_steps(const Tree *tree, Cell from, Cell to);
/* Appends the route between two cells. */
bool tree_route(const Tree *tree, Cell from, Cell to, Route *route, Error *error);
/* Counts the cells that can be reached from `from` only by passing through `barrier`. */
uint32_t tree_count_beyond(const Tree *tree, Cell from, Cell barrier);

/* The cells numbered first..end-1. The distance of each from the start of the search is its depth
 * plus `offset`, modulo 2^32. */
typedef struct {
    uint32_t first, end, offset;
} PreorderRange;

/* A breadth-first search, as ranges of preorder numbers. Go through the ranges in order: for a cell
 * at distance `steps`, next_rank[steps]++ is its index in the Distances.order that distances_bfs
 * would give. {0} is empty, and the struct can be reused for the same tree. */
typedef struct {
    PreorderRange *ranges;
    size_t count, capacity;
    uint32_t *next_rank;
    uint32_t reached;
} BfsRanks;

/* `barrier` is reached but not passed. It must be NO_CELL unless `from` is the maze's start. */
bool tree_bfs_ranks(const Tree *tree, Cell from, Cell barrier, BfsRanks *bfs, Error *error);
void bfs_ranks_free(BfsRanks *bfs);

#endif
