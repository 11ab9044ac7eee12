/* What every reader passes on: the start, the pieces, and the gaps in the outer wall. */
#include "reading.h"

#include <string.h>

bool reading_start(Reading *reading, Cell cell, uint32_t line, size_t column) {
    Maze *maze = reading->maze;
    if (maze->start != NO_CELL && maze->start != cell && !reading->ends.has_start)
        return fail(reading->error,
                    "line %u, column %zu: a second start; keep one, or give --start",
                    (unsigned)line, column);
    maze->start = cell;
    return true;
}

bool reading_caption(Reading *reading, const char *code, size_t length) {
    Extras *extras = reading->extras;
    if (!(extras->code = allocate(length + 1, 1, reading->error))) return false;
    memcpy(extras->code, code, length);
    return extras->placed = true;
}

bool reading_piece(Reading *reading, int letter, Cell cell) {
    Piece piece = {.cell = cell};
    return legend_read_letter(reading->legend, letter, &piece)
               ? pieces_add(&reading->extras->pieces, reading->maze, piece, reading->error)
               : fail(reading->error, "no piece has the letter '%c'", letter);
}

/* The places round the border, clockwise from the top left. */
static Direction border_place(const Maze *maze, int index, int *x, int *y) {
    const int lengths[] = {maze->width, maze->height, maze->width, maze->height};
    Direction side = NORTH;
    for (; index >= lengths[side] && side < WEST; side++) index -= lengths[side];
    const int back = lengths[side] - 1 - index;
    *x = side == NORTH ? index : side == EAST ? maze->width - 1 : side == SOUTH ? back : 0;
    *y = side == NORTH ? 0 : side == EAST ? index : side == SOUTH ? maze->height - 1 : back;
    return side;
}

void reading_find_gaps(Reading *reading, GapTest *is_gap, const void *context) {
    const Maze *maze = reading->maze;
    const int around = 2 * (maze->width + maze->height);
    int x, y, first_wall = 0;
    for (; first_wall < around; first_wall++) {
        const Direction side = border_place(maze, first_wall, &x, &y);
        if (!is_gap(context, x, y, side)) break;
    }
    bool in_gap = false;
    for (int i = 0; i < around; i++) {
        const Direction side = border_place(maze, (first_wall + i) % around, &x, &y);
        const Cell cell = maze_cell(maze, x, y, 0);
        /* Between two cells of a wall maze stands a post, so their gaps are two. */
        const bool open = is_gap(context, x, y, side), fresh = open && !(in_gap && maze->tiles);
        in_gap = open;
        if (!open) continue;
        const uint32_t gap = (reading->gaps.count += fresh) - 1;
        if (gap < 2) {
            reading->gaps.first[gap] = fresh ? cell : MIN(cell, reading->gaps.first[gap]);
            reading->gaps.last[gap] = MAX(cell, reading->gaps.last[gap]);
        }
        reading->gaps.bottom_count += fresh && side == SOUTH;
        ++*(side == SOUTH ? &reading->gaps.bottom_cells : &reading->gaps.other_cells);
    }
}

static bool tile_is_gap(const void *context, int x, int y, Direction side) {
    (void)side;
    return !lattice_is_wall(context, x, y, 0);
}

void reading_finish_tiles(Reading *reading) {
    maze_join_tiles(reading->maze);
    reading_find_gaps(reading, tile_is_gap, reading->maze);
}

bool reading_looks_cut(const Reading *reading) {
    const Maze *maze = reading->maze;
    const uint32_t count = reading->gaps.bottom_count, cells = reading->gaps.bottom_cells;
    const bool lone_mark = (maze->start != NO_CELL) != (maze->goal_count > 0);
    if (reading->gaps.other_cells > 2) return false;
    return (count >= 2 && (reading->gaps.count > 2 || lone_mark || cells > count)) ||
           (cells > 2 && 2 * cells > (uint32_t)maze->width);
}
