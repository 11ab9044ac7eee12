/* What every reader passes on: the start and the pieces. */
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
