#include "book_example.h"

#include <mazeplay/engine/game.h>
#include <mazeplay/formats/export/board_document.h>
#include <mazeplay/formats/import.h>

static Game *make_game(const char *board, Error *error) {
    const Legend legend = rules_legend();
    Draft draft = {.placed = true};
    const bool ok = looks_like_code(board)
                        ? draft_parse(board, &draft, error)
                        : level_board_read(board, &legend, &draft.maze, &draft.pieces, error);
    draft_infer_rules(&draft, false);
    Game *game = ok ? game_make(&draft, NULL, error) : NULL;
    draft_free(&draft);
    return game;
}

bool draw_example(cairo_t *cr, const char *board, MazeLook look, PdfBox box, Error *error) {
    Game *game = make_game(board, error);
    if (!game) return false;
    DocumentParts parts;
    Route path = {0};
    MazeDocument doc = board_document(&game->board, &parts);
    doc.route = &game->board.best.route;
    doc.path = &path;
    look.rotation = ROTATION_NONE;
    const bool ok = board_expand_route(&game->board, doc.route, &path, error) &&
                    pdf_draw_maze(cr, &doc, &look, box, error);
    route_free(&path);
    game_free(game);
    return ok;
}
