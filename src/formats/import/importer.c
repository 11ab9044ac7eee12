/* Stores the start, the game's code and the pieces that a reader finds. */
#include "importer.h"

#include <string.h>

bool importer_set_start(Importer *importer, Cell cell, uint32_t line, size_t column) {
    Maze *maze = importer->maze;
    if (maze->start != NO_CELL && maze->start != cell && !importer->ends.has_start)
        return fail(importer->error,
                    "line %u, column %zu: a second start; keep one, or give --start",
                    (unsigned)line, column);
    maze->start = cell;
    return true;
}

bool importer_set_code(Importer *importer, const char *code, size_t length) {
    ImportInfo *info = importer->info;
    if (!(info->code = allocate(length + 1, 1, importer->error))) return false;
    memcpy(info->code, code, length);
    return info->has_pieces = true;
}

bool importer_add_piece(Importer *importer, int letter, Cell cell) {
    Piece piece = {.cell = cell};
    return legend_read_letter(importer->legend, letter, &piece)
               ? pieces_add(&importer->info->pieces, importer->maze, piece, importer->error)
               : fail(importer->error, "no piece has the letter '%c'", letter);
}
