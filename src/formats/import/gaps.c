/* Finds the gaps in the outer wall of a rectangular maze. */
#include "importer.h"

/* Gives the cell and the outer side at position `index`, counted clockwise from the top left. */
static Direction border_place(const Maze *maze, int index, int *x, int *y) {
    const int lengths[] = {maze->width, maze->height, maze->width, maze->height};
    Direction side = NORTH;
    for (; index >= lengths[side] && side < WEST; side++) index -= lengths[side];
    const int back = lengths[side] - 1 - index;
    *x = side == NORTH ? index : side == EAST ? maze->width - 1 : side == SOUTH ? back : 0;
    *y = side == NORTH ? 0 : side == EAST ? index : side == SOUTH ? maze->height - 1 : back;
    return side;
}

Gaps gaps_find(const Maze *maze, GapTest *is_gap, const void *context) {
    Gaps gaps = {0};
    const int perimeter = 2 * (maze->width + maze->height);
    int x, y, first_wall = 0;
    for (; first_wall < perimeter; first_wall++) {
        const Direction side = border_place(maze, first_wall, &x, &y);
        if (!is_gap(context, x, y, side)) break;
    }
    bool in_gap = false;
    for (int i = 0; i < perimeter; i++) {
        const Direction side = border_place(maze, (first_wall + i) % perimeter, &x, &y);
        const Cell cell = maze_cell(maze, x, y, 0);
        /* Adjacent open tiles form one gap. In a wall maze a post separates them, so they are
         * two. */
        const bool open = is_gap(context, x, y, side), is_new = open && !(in_gap && maze->tiles);
        in_gap = open;
        if (!open) continue;
        const uint32_t gap = (gaps.count += is_new) - 1;
        if (gap < MAX_LISTED_GAPS) {
            gaps.first[gap] = is_new ? cell : MIN(cell, gaps.first[gap]);
            gaps.last[gap] = MAX(cell, gaps.last[gap]);
        }
        gaps.bottom_count += is_new && side == SOUTH;
        ++*(side == SOUTH ? &gaps.bottom_cells : &gaps.other_cells);
    }
    return gaps;
}

static bool tile_is_gap(const void *context, int x, int y, Direction side) {
    (void)side;
    return !lattice_is_wall(context, x, y, 0);
}

/* Where most of the border is floor, two walls that meet the edge do not make two gaps. */
Gaps tiles_gaps(const Maze *maze) {
    const Gaps gaps = gaps_find(maze, tile_is_gap, maze);
    return gaps.bottom_cells + gaps.other_cells > (uint32_t)(maze->width + maze->height) ? (Gaps){0}
                                                                                         : gaps;
}

Gaps tiles_finish(Maze *maze) {
    maze_join_tiles(maze);
    return gaps_find(maze, tile_is_gap, maze);
}

bool looks_truncated(const Gaps *gaps, const Maze *maze) {
    const uint32_t count = gaps->bottom_count, cells = gaps->bottom_cells;
    const bool lone_mark = (maze->start != NO_CELL) != (maze->goal_count > 0);
    if (gaps->other_cells > 2) return false;
    return (count >= 2 && (gaps->count > 2 || lone_mark || cells > count)) ||
           (cells > 2 && 2 * cells > (uint32_t)maze->width);
}
