/* A lead is a cell and the way into it. All that go on from one are written down by a table, so
 * that how many there are is no branch to mispredict. */
#ifndef ENGINE_MAZE_NEIGHBOURS_H
#define ENGINE_MAZE_NEIGHBOURS_H

#include <mazeplay/engine/maze.h>

enum { WAY_BITS = 3, WAY_MASK = (1 << WAY_BITS) - 1 };

typedef struct {
    uint32_t flat[CELL_SIDES + 1][FLAT_DIRECTIONS], single[DIRECTIONS];
    uint8_t counts[CELL_SIDES + 1];
    uint8_t onward[WAIT + 1]; /* by the way in: every exit but the way back */
    bool reversed;
} NeighbourTable;

/* Leads are to be taken in the order of the directions, so for a stack they are written backwards.
 */
void neighbour_table_fill(NeighbourTable *table, const Maze *maze, bool stacked);

static inline uint32_t *add_stair_neighbours(const NeighbourTable *table, uint32_t *leads,
                                             Cell cell, unsigned exits) {
    for (unsigned i = 0; i < 2; i++) {
        const unsigned way = table->reversed ? DOWN - i : UP + i;
        if (exits >> way & 1) *leads++ = (cell << WAY_BITS) + table->single[way];
    }
    return leads;
}

/* `leads` has room for DIRECTIONS. Returns their end. */
static inline uint32_t *add_neighbours(const NeighbourTable *restrict table,
                                       uint32_t *restrict leads, Cell cell, unsigned exits) {
    if (UNLIKELY(exits > CELL_SIDES) && table->reversed)
        leads = add_stair_neighbours(table, leads, cell, exits);
    for (size_t i = 0; i < FLAT_DIRECTIONS; i++)
        leads[i] = (cell << WAY_BITS) + table->flat[exits & CELL_SIDES][i];
    leads += table->counts[exits & CELL_SIDES];
    return UNLIKELY(exits > CELL_SIDES) && !table->reversed
               ? add_stair_neighbours(table, leads, cell, exits)
               : leads;
}

#endif
