/* A lead is a cell and the way into it. All that go on from one are written down by a table, so
 * that how many there are is no branch to mispredict. */
#ifndef ENGINE_MAZE_NEIGHBOURS_H
#define ENGINE_MAZE_NEIGHBOURS_H

#include <mazeplay/engine/maze.h>

enum { DIR_BITS = 3, DIR_MASK = (1 << DIR_BITS) - 1 };

typedef struct {
    uint32_t flat[CELL_SIDES + 1][FLAT_DIRECTIONS], single[DIRECTIONS];
    uint8_t counts[CELL_SIDES + 1];
    uint8_t onward[WAIT + 1]; /* by the way in: every exit but the way back */
    bool reversed;
} NeighbourTable;

/* Leads are to be taken in the order of the directions, so for a stack they are written backwards.
 */
void neighbour_table_fill(NeighbourTable *table, const Maze *maze, bool reversed);

static inline uint32_t *add_stair_neighbours(const NeighbourTable *table, uint32_t *out, Cell cell,
                                             unsigned exits) {
    for (unsigned i = 0; i < 2; i++) {
        const unsigned dir = table->reversed ? DOWN - i : UP + i;
        if (exits >> dir & 1) *out++ = (cell << DIR_BITS) + table->single[dir];
    }
    return out;
}

/* `out` has room for DIRECTIONS. Returns their end. */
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
