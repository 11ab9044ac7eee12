/* What stands in a maze during a game. Each thing has its own character, and not just a colour. */
#include "view.h"

static bool is_known(const Game *game, Cell cell) {
    return !game->board.rules.fog || game->notes[cell] & NOTE_SEEN;
}

static void paint_cell(const View *view, const Game *game, Cell cell) {
    static const char *const stairs[] = {NULL, "▲", "▼", "↕"};
    const char *stair = stairs[view->maze->cells[cell] >> UP & 3];
    if (game->notes[cell] & NOTE_FLAG) view_glyph(view, cell, "⚑", LOOK(STYLE_HINT));
    else if (stair && is_known(game, cell)) view_glyph(view, cell, stair, LOOK_WITH(STYLE_KEY, BOLD));
}

static void paint_trail(const View *view, const Game *game, Cell cell) {
    if (!(game->notes[cell] & NOTE_VISITED)) return;
    view_path(view, cell, WAIT, "·", STYLE_TRAIL);
    for (Direction d = EAST; view->zoom > ZOOM_NEAR && d <= SOUTH; d++)
        if (game->notes[cell + view->maze->step[d]] & NOTE_VISITED) view_path(view, cell, d, "·", STYLE_TRAIL);
}

/* Visits the cells in the area. A sketch can hold millions, so there it is those of the trail. */
static void for_each_cell(const View *view, const Game *game, void (*paint)(const View *, const Game *, Cell)) {
    const Rect cells = view->zoom == ZOOM_SKETCH ? (Rect){0} : view_cells(view);
    for (int y = cells.top; y < cells.top + cells.rows; y++)
        for (int x = cells.left; x < cells.left + cells.columns; x++) paint(view, game, maze_cell(view->maze, x, y, view->floor));
    for (uint32_t i = 0; view->zoom == ZOOM_SKETCH && i < game->now.steps; i++) paint(view, game, game->history[i].before.player);
}

static void paint_target(const View *view, Cell cell, const char *glyph, Look look) {
    view_glyph(view, cell, glyph, look);
    view_pointer(view, cell, glyph, look);
}

static void paint_items(const View *view, const Game *game) {
    const Board *board = &game->board;
    for (int i = 0; i < board_item_count(board); i++) {
        const char key[] = {(char)('a' + i), '\0'}, door[] = {(char)('A' + i), '\0'};
        const bool is_key = i < board->rules.keys;
        if (game->now.held >> i & 1) continue;
        if (is_key && is_known(game, board->doors[i])) view_glyph(view, board->doors[i], door, LOOK_WITH(STYLE_KEY, REVERSE | BOLD));
        if (is_known(game, board->items[i]))
            paint_target(view, board->items[i], is_key ? key : "◆", LOOK_WITH(is_key ? STYLE_KEY : STYLE_GEM, BOLD));
    }
}

void paint_ground(const View *view, const Game *game) {
    for_each_cell(view, game, paint_trail);
}

static bool is_in_sight(const Game *game, Cell cell) {
    return cell != NO_CELL && (!game->board.rules.fog || game->notes[cell] & NOTE_IN_SIGHT);
}

void paint_pieces(const View *view, const Game *game) {
    const Board *board = &game->board;
    const Position *now = &game->now;
    const bool open = !board_gems_left(board, now->held);
    for_each_cell(view, game, paint_cell);
    if (is_in_sight(game, board_origin(board))) view_glyph(view, board_origin(board), "✦", LOOK(STYLE_ACCENT));
    for (size_t i = 0; i < board->maze.goal_count; i++)
        (i ? view_glyph : paint_target)(view, board->maze.goals[i], open ? "★" : "☆", LOOK_WITH(STYLE_GOAL, BOLD));
    paint_items(view, game);
    /* Bold would cost a dozen bytes at every step. */
    view_glyph(view, now->player, "@", LOOK_WITH(STYLE_PLAYER, view->zoom > ZOOM_NEAR ? REVERSE : 0));
    if (is_in_sight(game, now->minotaur))
        paint_target(view, now->minotaur, now->outcome == PLAYING && board_minotaur_rests_next(board, now) ? "m" : "M",
                     LOOK_WITH(STYLE_DANGER, REVERSE | BOLD));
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
    view_glyph(view, maze->start, "@", LOOK_WITH(STYLE_PLAYER, BOLD));
    for (size_t i = 0; i < maze->goal_count; i++) view_glyph(view, maze->goals[i], "★", LOOK_WITH(STYLE_GOAL, BOLD));
}
