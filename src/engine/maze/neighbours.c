#include "neighbours.h"

#include <string.h>

void neighbour_table_fill(NeighbourTable *table, const Maze *maze, bool reversed) {
    *table = (NeighbourTable){.onward[WAIT] = CELL_EXITS, .reversed = reversed};
    for (unsigned dir = 0; dir < DIRECTIONS; dir++) {
        table->single[dir] = (maze->step[dir] << DIR_BITS) + dir;
        table->onward[dir] = CELL_EXITS ^ side_bit(opposite(dir));
    }
    for (unsigned dir = 0; dir < FLAT_DIRECTIONS; dir++)
        for (unsigned earlier = 0; earlier < side_bit(dir); earlier++) {
            const unsigned sides = earlier | side_bit(dir);
            memcpy(table->flat[sides] + reversed, table->flat[earlier],
                   (FLAT_DIRECTIONS - 1) * sizeof(uint32_t));
            table->flat[sides][reversed ? 0 : table->counts[earlier]] = table->single[dir];
            table->counts[sides] = (uint8_t)(table->counts[earlier] + 1);
        }
}
