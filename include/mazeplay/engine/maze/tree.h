/* A perfect maze, laid out so that what a survey would find can be had without one. */
#ifndef MAZEPLAY_ENGINE_MAZE_TREE_H
#define MAZEPLAY_ENGINE_MAZE_TREE_H

#include <mazeplay/engine/maze.h>

/* The cells are numbered depth first from the start, so all that lie behind one follow it in a row.
 * It borrows the maze, which has no loop, is in one piece, and stays as it is. */
typedef struct {
    const Maze *maze;
    uint32_t count, max_depth;
    uint32_t *preorder; /* per cell; the rest are per number */
    Cell *cells;
    uint32_t *depths;
    uint32_t *sizes;           /* the cell and all behind it */
    uint8_t *entry;            /* into it, from the start */
    uint32_t *block_min_depth; /* per block of numbers: the least depth */
} Tree;

/* The caller frees the tree, also after a failure. */
bool tree_make(Tree *tree, const Maze *maze, const Observer *observer, Error *error);
void tree_free(Tree *tree);

uint32_t tree_steps(const Tree *tree, Cell from, Cell to);
/* Appends the way. */
bool tree_route(const Tree *tree, Cell from, Cell to, Route *route, Error *error);
/* How many cells lie beyond `barrier`, as seen from another cell. */
uint32_t tree_count_beyond(const Tree *tree, Cell from, Cell barrier);

/* Numbers whose steps from somewhere are their depth and `offset`, modulo 2^32. */
typedef struct {
    uint32_t first, end, offset;
} PreorderRange;

/* A survey, as sectors. Whoever goes through them in order finds each cell's place in the order
 * of distances_bfs as `ranks[steps]++`. {0} is empty, and one can be used again. */
typedef struct {
    PreorderRange *ranges;
    size_t count, capacity;
    uint32_t *next_rank;
    uint32_t reached;
} BfsRanks;

/* `barrier` is NO_CELL, unless `from` is the start. */
bool tree_bfs_ranks(const Tree *tree, Cell from, Cell barrier, BfsRanks *bfs, Error *error);
void bfs_ranks_free(BfsRanks *bfs);

#endif
