/* A lead is a cell and the way into it. All that go on from one are written down by a table, so
 * that how many there are is no branch to mispredict. */
#ifndef MAZE_LEADS_H
#define MAZE_LEADS_H

#include <mazeplay/engine/maze.h>

enum { WAY_BITS = 3, WAY_MASK = (1 << WAY_BITS) - 1 };

typedef struct {
    uint32_t flat[CELL_SIDES + 1][FLAT_DIRECTIONS], single[DIRECTIONS];
    uint8_t counts[CELL_SIDES + 1];
    uint8_t onward[WAIT + 1]; /* by the way in: every exit but the way back */
    bool stacked;
} LeadTable;

/* Leads are to be taken in the order of the directions, so for a stack they are written backwards.
 */
void lead_table_fill(LeadTable *table, const Maze *maze, bool stacked);

static inline uint32_t *add_stair_leads(const LeadTable *table, uint32_t *leads, Cell cell,
                                        unsigned exits) {
    for (unsigned i = 0; i < 2; i++) {
        const unsigned way = table->stacked ? DOWN - i : UP + i;
        if (exits >> way & 1) *leads++ = (cell << WAY_BITS) + table->single[way];
    }
    return leads;
}

/* `leads` has room for DIRECTIONS. Returns their end. */
static inline uint32_t *add_leads(const LeadTable *restrict table, uint32_t *restrict leads,
                                  Cell cell, unsigned exits) {
    if (RARELY(exits > CELL_SIDES) && table->stacked)
        leads = add_stair_leads(table, leads, cell, exits);
    for (size_t i = 0; i < FLAT_DIRECTIONS; i++)
        leads[i] = (cell << WAY_BITS) + table->flat[exits & CELL_SIDES][i];
    leads += table->counts[exits & CELL_SIDES];
    return RARELY(exits > CELL_SIDES) && !table->stacked
               ? add_stair_leads(table, leads, cell, exits)
               : leads;
}

#endif
