#include "listed_sides.h"

enum { LISTED = 0x10 };

bool listed_has(const Maze *listed, Cell cell) {
    return listed->cells[cell] & LISTED;
}

bool listed_add(Maze *listed, Maze *maze, Cell cell, unsigned open) {
    listed->cells[cell] = (uint8_t)(open | LISTED);
    for (Direction side = NORTH; side < UP; side++) {
        const Cell next = cell + listed->step[side];
        if (!listed_has(listed, next)) continue;
        if (maze_is_open(listed, cell, side) != maze_is_open(listed, next, opposite(side)))
            return false;
        if (maze_is_open(listed, cell, side)) maze_carve(maze, cell, side);
    }
    return true;
}

static bool is_gap(const void *context, int x, int y, Direction side) {
    const Maze *listed = context;
    return maze_is_open(listed, maze_cell(listed, x, y, 0), side);
}

Gaps listed_gaps(const Maze *listed) {
    return gaps_find(listed, is_gap, listed);
}

bool listed_is_cut_short(const Maze *listed) {
    const Gaps gaps = listed_gaps(listed);
    uint32_t east = 0;
    for (int y = 0; y < listed->height; y++) east += is_gap(listed, listed->width - 1, y, EAST);
    return gaps.count > 1 && gaps.bottom_count + east == gaps.count;
}
