/* What stands in a maze during a game. Each thing has its own character, and not just a colour. */
#include "view.h"

static bool is_known(const Game *game, Cell cell) {
    return !game->board.rules.fog || game->notes[cell] & NOTE_SEEN;
}

static void paint_cell(const View *view, const Game *game, Cell cell) {
    static const char *const stairs[] = {NULL, "▲", "▼", "↕"};
    const char *stair = stairs[view->maze->cells[cell] >> UP & 3];
    if (game->notes[cell] & NOTE_FLAG) view_glyph(view, cell, "⚑", LOOK(STYLE_HINT));
    else if (stair && is_known(game, cell))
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
        if (is_key && is_known(game, board->doors[i]))
            view_glyph(view, board->doors[i], door, LOOK_WITH(STYLE_KEY, REVERSE | BOLD));
        if (is_known(game, board->items[i]))
            paint_target(view, board->items[i], is_key ? key : "◆",
                         LOOK_WITH(is_key ? STYLE_KEY : STYLE_GEM, BOLD));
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
    if (is_in_sight(game, board_origin(board)))
        view_glyph(view, board_origin(board), "✦", LOOK(STYLE_ACCENT));
    for (size_t i = 0; i < board->maze.goal_count; i++)
        view_badge(view, board->maze.goals[i], open ? "★" : "☆", open ? STYLE_GOAL : STYLE_DIM);
    view_pointer(view, board->maze.goals[0], open ? "★" : "☆", LOOK(STYLE_GOAL));
    paint_items(view, game);
    view_badge(view, now->player, "@", STYLE_PLAYER);
    if (!is_in_sight(game, now->minotaur)) return;
    const char *minotaur =
        now->outcome == PLAYING && board_minotaur_rests_next(board, now) ? "m" : "M";
    view_badge(view, now->minotaur, minotaur, STYLE_DANGER);
    view_pointer(view, now->minotaur, minotaur, LOOK(STYLE_DANGER));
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
