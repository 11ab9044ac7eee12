/* What every reader passes on: the start and the pieces. */
#include "importer.h"

#include <string.h>

bool importer_set_start(Importer *reading, Cell cell, uint32_t line, size_t column) {
    Maze *maze = reading->maze;
    if (maze->start != NO_CELL && maze->start != cell && !reading->ends.has_start)
        return fail(reading->error,
                    "line %u, column %zu: a second start; keep one, or give --start",
                    (unsigned)line, column);
    maze->start = cell;
    return true;
}

bool importer_set_code(Importer *reading, const char *code, size_t length) {
    ImportInfo *info = reading->info;
    if (!(info->code = allocate(length + 1, 1, reading->error))) return false;
    memcpy(info->code, code, length);
    return info->has_pieces = true;
}

bool importer_add_piece(Importer *reading, int letter, Cell cell) {
    Piece piece = {.cell = cell};
    return legend_read_letter(reading->legend, letter, &piece)
               ? pieces_add(&reading->info->pieces, reading->maze, piece, reading->error)
               : fail(reading->error, "no piece has the letter '%c'", letter);
}
