/* Draws a game over its walls: the trail, flags, pieces, goals and the player. */
#include "internal.h"

static void paint_cell(const View *view, const Game *game, Cell cell) {
    if (game->notes[cell] & NOTE_FLAG) view_glyph(view, cell, "⚑", LOOK(STYLE_HINT));
    else if (game->notes[cell] & NOTE_CHALKED && view->zoom <= ZOOM_NEAR)
        view_glyph(view, cell, "×", LOOK(STYLE_DIM));
    else if (view->maze->cells[cell] >> UP & 3 && view_knows(view, cell)) paint_stairs(view, cell);
}

/* With a torch, the floor is dotted to show how far the light reaches. In a tile maze remembered
 * floor is dotted too, since nothing else tells it from unexplored cells. */
static bool shows_as_floor(const Game *game, Cell cell) {
    const Maze *maze = &game->board.maze;
    return game->light && game->board.foggy && !maze_is_solid(maze, cell) &&
           (maze->tiles ? game_knows : game_sees)(game, cell);
}

/* Up close the trail is plain text, and so are the blanks around it. A step then changes colour
 * only for the player, which keeps the bytes of a step low. */
static void paint_trail(const View *view, const Game *game, Cell cell) {
    if (!game_has_visited(game, cell)) {
        if (view->zoom <= ZOOM_NEAR && shows_as_floor(game, cell))
            view_glyph(view, cell, ".", LOOK(game_sees(game, cell) ? STYLE_LAMP : STYLE_FADED));
        return;
    }
    const bool eastward = maze_is_open(view->maze, cell, EAST) && game_has_visited(game, cell + 1);
    if (view->zoom <= ZOOM_NEAR) view_padded_glyph(view, cell, "·", LOOK(STYLE_PLAIN), eastward);
    else
        for (Direction d = EAST; d <= SOUTH; d++)
            view_path(view, cell, game_has_visited(game, cell + view->maze->step[d]) ? d : WAIT,
                      "·", STYLE_TRAIL);
}

/* Visits the visible cells. An outline can show millions, so there it visits only the trail. */
static void for_each_cell(const View *view, const Game *game,
                          void (*paint)(const View *, const Game *, Cell)) {
    const Rect cells = view->zoom == ZOOM_OUTLINE ? (Rect){0} : view_visible_cells(view);
    for (int y = cells.top; y < cells.top + cells.rows; y++)
        for (int x = cells.left; x < cells.left + cells.columns; x++)
            paint(view, game, maze_cell(view->maze, x, y, view->floor));
    for (uint32_t i = 0; view->zoom == ZOOM_OUTLINE && i < game->now.steps; i++)
        paint(view, game, game->history[i].before.player);
}

static void paint_static_pieces(const View *view, const Game *game, bool flat) {
    const Board *board = &game->board;
    for (size_t i = 0; i < board->pieces.count; i++) {
        const Piece *piece = &board->pieces.list[i];
        const Piece now = board_piece_now(board, &game->now, piece);
        if (piece_lies_flat(&now) == flat && !piece_is(piece, PIECE_HUNTER) &&
            (view_knows(view, now.cell) || game->notes[now.cell] & NOTE_PIECE_SHOWN))
            paint_piece(view, &board->pieces, now, game->now.flipped);
    }
}

static void paint_hunter(const View *view, const Game *game, Cell cell) {
    const Board *board = &game->board;
    if (!view_sees(view, cell)) return;
    PieceKind kind = *board_hunter(board)->kind;
    if (minotaur_rests_next(game)) kind.glyph = "m";
    paint_piece(view, &board->pieces, (Piece){&kind, 0, cell}, false);
}

void paint_ground(const View *view, const Game *game) {
    if (view->zoom < ZOOM_OUTLINE) for_each_cell(view, game, paint_trail);
    paint_static_pieces(view, game, true);
}

void paint_pieces(const View *view, const Game *game, int64_t elapsed) {
    const Board *board = &game->board;
    const bool open = board_exit_is_open(board, &game->now);
    Cell player, hunter;
    animated_positions(game, elapsed, &player, &hunter);
    for_each_cell(view, game, paint_cell);
    if (view_sees(view, board_next_shift(board)))
        view_glyph(view, board_next_shift(board), "✦", LOOK(STYLE_ACCENT));
    for (size_t i = 0; i < board->maze.goal_count; i++)
        view_badge(view, board->maze.goals[i], open ? "★" : "☆", open ? STYLE_GOAL : STYLE_DIM);
    view_offscreen_arrow(view, board->maze.goals[0], open ? "★" : "☆", LOOK(STYLE_GOAL));
    paint_static_pieces(view, game, false);
    paint_last_move(view, game, elapsed);
    view_badge(view, player, "@", STYLE_PLAYER);
    paint_hunter(view, game, hunter);
}

void paint_facing(const View *view, Cell cell, Direction facing) {
    static const char *const arrows[] = {"↑", "→", "↓", "←"};
    /* In half blocks the player's colour is too close to the trail's. */
    view_padded_glyph(view, cell, arrows[facing],
                      view->zoom > ZOOM_NEAR ? LOOK_WITH(STYLE_PLAIN, REVERSE | BOLD)
                                             : badge_look(view->ui, STYLE_PLAYER),
                      false);
}

void paint_path(const View *view, const Pieces *pieces, const Route *path, size_t length,
                Style style) {
    Cell cell = view->maze->start;
    for (size_t i = 0; i < MIN(length, path->length); i++) {
        const Direction move = MIN(path->moves[i], WAIT);
        view_path(view, cell, move, "•", style);
        cell = path_next(view->maze, pieces, cell, path->moves[i]);
        view_path(view, cell, opposite(move), "•", style);
    }
}

void paint_start_and_goals(const View *view) {
    const Maze *maze = view->maze;
    view_badge(view, maze->start, "@", STYLE_PLAYER);
    for (size_t i = 0; i < maze->goal_count; i++) view_badge(view, maze->goals[i], "★", STYLE_GOAL);
}
