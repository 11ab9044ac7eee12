/* The arrows at the edge of a view. They are text over whatever draws the board. */
#include "internal.h"

static void point_to(const View *view, Cell cell, const char *glyph, Style style) {
    static const char *const arrows[] = {"↖", "↑", "↗", "←", "", "→", "↙", "↓", "↘"};
    if (cell == NO_CELL) return;
    const Place place = maze_place(view->maze, cell);
    const Rect area = view->area;
    const ScreenPos pos = view_position(view, place);
    if (place.z != view->floor || rect_contains(area, pos.y, pos.x) || area.columns < 8 ||
        area.rows < 1)
        return;
    const int y = clamp(pos.y, area.top, area.top + area.rows - 1),
              x = clamp(pos.x, area.left, area.left + area.columns - 1);
    const int arrow = 3 * ((pos.y > y) - (pos.y < y) + 1) + (pos.x > x) - (pos.x < x) + 1;
    const int left = clamp(x, area.left, area.left + area.columns - 2);
    const Look look = badge_look(view->ui, style);
    put_glyph(view->ui, y, left + (pos.x < x), first_character(glyph), look);
    put_glyph(view->ui, y, left + (pos.x >= x), first_character(arrows[arrow]), look);
}

void view_point_to_piece(const View *view, Piece piece) {
    const char letter[] = {piece_letter(&piece), '\0'};
    if (piece_is(&piece, PIECE_COLLECTIBLE | PIECE_HUNTER))
        point_to(view, piece.cell, piece.kind->glyph ? piece.kind->glyph : letter,
                 piece_look(piece.kind->shape, piece.id).style);
}

void view_point_to_game(const View *view, const Game *game) {
    const Board *board = &game->board;
    const Piece *hunter = board_hunter(board);
    point_to(view, board->maze.goals[0],
             goal_glyph(view->ui, board_exit_is_open(board, &game->now)), STYLE_GOAL);
    for (size_t i = 0; i < board->pieces.count; i++) {
        const Piece *piece = &board->pieces.list[i];
        if (piece_is(piece, PIECE_COLLECTIBLE) && game_shows_piece(game, piece, view->explorer))
            view_point_to_piece(view, board_piece_now(board, &game->now, piece));
    }
    if (!hunter || !game_shows_piece(game, hunter, view->explorer)) return;
    if (minotaur_rests_next(game)) point_to(view, game->now.hunter, "m", STYLE_DANGER);
    else view_point_to_piece(view, board_piece_now(board, &game->now, hunter));
}
