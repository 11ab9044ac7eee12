/* Stores the code and the pieces that a reader finds. */
#include "importer.h"

#include <mazeplay/engine/rules/draft.h>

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

bool check_no_graph_caption(const char *text, const char *what, Error *error) {
    const char *caption = text ? strstr(text, GAME_CAPTION) : NULL;
    if (!caption) return true;
    caption += strlen(GAME_CAPTION);
    Text code = {0};
    Draft draft = {0};
    Error ignored;
    text_append(&code, caption, strcspn(caption, "\n"));
    const Grid grid =
        draft_parse(text_string(&code), &draft, &ignored) ? draft_grid(&draft) : GRID_SQUARE;
    if (grid != GRID_SQUARE)
        error_set(error, "%s on the %s grid cannot be read back; JSON can, and its code is %.300s",
                  what, GRIDS[grid].name, text_string(&code));
    draft_free(&draft);
    text_free(&code);
    return grid == GRID_SQUARE;
}
