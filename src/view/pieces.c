/* What stands in a maze during a game. Each thing has its own character, and not just a colour. */
#include <mazeplay/view.h>

static void paint_cell(const View *view, const Game *game, Cell cell) {
    static const char *const stairs[] = {NULL, "▲", "▼", "↕"};
    const char *stair = stairs[view->maze->cells[cell] >> UP & 3];
    if (game->notes[cell] & NOTE_FLAG) view_glyph(view, cell, "⚑", LOOK(STYLE_HINT));
    else if (stair && game_knows(game, cell))
        view_glyph(view, cell, stair, LOOK_WITH(STYLE_KEY, BOLD));
}

static bool is_visited(const Game *game, Cell cell) {
    return game->notes[cell] & NOTE_VISITED;
}

/* Up close the trail is plain text, and so are the blanks around it. A step then changes colour
 * only for the player, and that is what keeps it under 64 bytes. */
static void paint_trail(const View *view, const Game *game, Cell cell) {
    if (!is_visited(game, cell)) return;
    const bool eastward = maze_is_open(view->maze, cell, EAST) && is_visited(game, cell + 1);
    if (view->zoom <= ZOOM_NEAR) view_patch(view, cell, "·", LOOK(STYLE_PLAIN), eastward);
    else
        for (Direction d = EAST; d <= SOUTH; d++)
            view_path(view, cell, is_visited(game, cell + view->maze->step[d]) ? d : WAIT, "·",
                      STYLE_TRAIL);
}

/* Visits the cells in the area. A sketch can hold millions, so there it is those of the trail. */
static void for_each_cell(const View *view, const Game *game,
                          void (*paint)(const View *, const Game *, Cell)) {
    const Rect cells = view->zoom == ZOOM_SKETCH ? (Rect){0} : view_cells(view);
    for (int y = cells.top; y < cells.top + cells.rows; y++)
        for (int x = cells.left; x < cells.left + cells.columns; x++)
            paint(view, game, maze_cell(view->maze, x, y, view->floor));
    for (uint32_t i = 0; view->zoom == ZOOM_SKETCH && i < game->now.steps; i++)
        paint(view, game, game->history[i].before.player);
}

static void paint_piece(const View *view, const Game *game, const Piece *piece) {
    static const Look looks[SHAPES] = {[SHAPE_KEY] = {STYLE_KEY, STYLE_NONE, BOLD},
                                       [SHAPE_DOOR] = {STYLE_KEY, STYLE_NONE, REVERSE | BOLD},
                                       [SHAPE_GEM] = {STYLE_GEM, STYLE_NONE, BOLD},
                                       [SHAPE_BEAST] = {STYLE_DANGER, STYLE_NONE, 0}};
    const PieceKind *kind = piece->kind;
    const Cell cell = game_locate(game, piece);
    const bool rests = kind->rule == RULE_MINOTAUR && game->now.outcome == PLAYING &&
                       board_minotaur_rests_next(&game->board, &game->now);
    const char letter[] = {piece_letter(piece), '\0'};
    const char *glyph = rests ? "m" : kind->glyph ? kind->glyph : letter;
    if (cell == NO_CELL) return;
    if (kind->traits & PIECE_HUNTER) view_badge(view, cell, glyph, looks[kind->shape].style);
    else view_glyph(view, cell, glyph, looks[kind->shape]);
    if (kind->traits & (PIECE_PRIZE | PIECE_HUNTER))
        view_pointer(view, cell, glyph, looks[kind->shape]);
}

static void paint_some_pieces(const View *view, const Game *game, bool hunters) {
    const Pieces *pieces = &game->board.pieces;
    for (size_t i = 0; i < pieces->count; i++)
        if (!(pieces->list[i].kind->traits & PIECE_HUNTER) != hunters)
            paint_piece(view, game, &pieces->list[i]);
}

void paint_ground(const View *view, const Game *game) {
    for_each_cell(view, game, paint_trail);
}

void paint_pieces(const View *view, const Game *game) {
    const Board *board = &game->board;
    const Position *now = &game->now;
    const bool open = board_exit_is_open(board, now);
    for_each_cell(view, game, paint_cell);
    if (board_next_shift(board) != NO_CELL && game_sees(game, board_next_shift(board)))
        view_glyph(view, board_next_shift(board), "✦", LOOK(STYLE_ACCENT));
    for (size_t i = 0; i < board->maze.goal_count; i++)
        view_badge(view, board->maze.goals[i], open ? "★" : "☆", open ? STYLE_GOAL : STYLE_DIM);
    view_pointer(view, board->maze.goals[0], open ? "★" : "☆", LOOK(STYLE_GOAL));
    paint_some_pieces(view, game, false);
    view_badge(view, now->player, "@", STYLE_PLAYER);
    paint_some_pieces(view, game, true);
}

void paint_route(const View *view, Cell cell, const Route *route, size_t length, Style style) {
    const Maze *maze = view->maze;
    for (size_t i = 0; i < MIN(length, route->length); i++) {
        const Direction move = route->moves[i];
        view_path(view, cell, move, "•", style);
        cell += maze->step[move];
        view_path(view, cell, opposite(move), "•", style);
    }
}

void paint_ends(const View *view) {
    const Maze *maze = view->maze;
    view_badge(view, maze->start, "@", STYLE_PLAYER);
    for (size_t i = 0; i < maze->goal_count; i++) view_badge(view, maze->goals[i], "★", STYLE_GOAL);
}
