/* Stores the code and the pieces that a reader finds. */
#include "importer.h"

#include <string.h>

bool importer_set_code(Importer *importer, const char *code, size_t length) {
    if (!(importer->code = allocate(length + 1, 1, importer->error))) return false;
    memcpy(importer->code, code, length);
    return importer->has_pieces = true;
}

bool importer_add_piece(Importer *importer, int letter, Cell cell) {
    Piece piece = {.cell = cell};
    return legend_read_letter(importer->legend, letter, &piece)
               ? pieces_add(importer->pieces, importer->maze, piece, importer->error)
               : fail(importer->error, "no piece has the letter '%c'", letter);
}
