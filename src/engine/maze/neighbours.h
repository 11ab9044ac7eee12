/* Lists the open neighbours of a cell by table look-up, so that their number causes no branch to
 * mispredict. Each is packed as (cell << DIR_BITS) + the direction that leads into it. */
#ifndef ENGINE_MAZE_NEIGHBOURS_H
#define ENGINE_MAZE_NEIGHBOURS_H

#include <mazeplay/engine/maze.h>

enum { DIR_BITS = 3, DIR_MASK = (1 << DIR_BITS) - 1 };

typedef struct {
    uint32_t flat[CELL_SIDES + 1][FLAT_DIRECTIONS], single[DIRECTIONS];
    uint8_t counts[CELL_SIDES + 1];
    uint8_t onward[WAIT + 1]; /* by the direction of entry: every exit except the one back */
    bool reversed;
} NeighbourTable;

/* Neighbours must be visited in the order of the directions, so for a stack set `reversed`. */
void neighbour_table_fill(NeighbourTable *table, const Maze *maze, bool reversed);

static inline uint32_t *add_stair_neighbours(const NeighbourTable *table, uint32_t *out, Cell cell,
                                             unsigned exits) {
    for (unsigned i = 0; i < 2; i++) {
        const unsigned dir = table->reversed ? DOWN - i : UP + i;
        if (exits >> dir & 1) *out++ = (cell << DIR_BITS) + table->single[dir];
    }
    return out;
}

/* Writes the neighbours behind `exits` to `out`, which must have room for DIRECTIONS entries.
 * Returns the end of those written. */
static inline uint32_t *add_neighbours(const NeighbourTable *restrict table, uint32_t *restrict out,
                                       Cell cell, unsigned exits) {
    if (UNLIKELY(exits > CELL_SIDES) && table->reversed)
        out = add_stair_neighbours(table, out, cell, exits);
    for (size_t i = 0; i < FLAT_DIRECTIONS; i++)
        out[i] = (cell << DIR_BITS) + table->flat[exits & CELL_SIDES][i];
    out += table->counts[exits & CELL_SIDES];
    return UNLIKELY(exits > CELL_SIDES) && !table->reversed
               ? add_stair_neighbours(table, out, cell, exits)
               : out;
}

#endif
