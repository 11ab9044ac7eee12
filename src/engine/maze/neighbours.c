#include "neighbours.h"

#include <string.h>

void neighbour_table_fill(NeighbourTable *table, const Maze *maze, bool stacked) {
    *table = (NeighbourTable){.onward[WAIT] = CELL_EXITS, .reversed = stacked};
    for (unsigned way = 0; way < DIRECTIONS; way++) {
        table->single[way] = (maze->step[way] << WAY_BITS) + way;
        table->onward[way] = CELL_EXITS ^ side_bit(opposite(way));
    }
    for (unsigned way = 0; way < FLAT_DIRECTIONS; way++)
        for (unsigned earlier = 0; earlier < side_bit(way); earlier++) {
            const unsigned sides = earlier | side_bit(way);
            memcpy(table->flat[sides] + stacked, table->flat[earlier],
                   (FLAT_DIRECTIONS - 1) * sizeof(uint32_t));
            table->flat[sides][stacked ? 0 : table->counts[earlier]] = table->single[way];
            table->counts[sides] = (uint8_t)(table->counts[earlier] + 1);
        }
}
