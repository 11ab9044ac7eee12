/* A hint on the board. */
#include "internal.h"

enum { HINTED_JUNCTIONS = 3 };

/* A tour crosses itself, so its hint ends at the next thing to pick up or to pull. */
void hint_trace(const Game *game, const Route *plan, size_t most, HintVisitor *visit,
                void *context) {
    const Board *board = &game->board;
    Position at = game->now;
    for (size_t left = plan->length, junctions = 0; left && most--;) {
        const Direction move = plan->moves[--left],
                        onward = left && game->hint != HINT_STEP ? plan->moves[left - 1] : move;
        Cell cell = at.player;
        /* Elsewhere a move is one cell, and may need the walls of a later turn. */
        const Events events = board->puzzle ? board_move(board, &at, move) : 0;
        if (!board->puzzle) at.player += board->maze.step[move];
        for (uint32_t more = board_move_length(board, cell, move, at.player); more--;) {
            cell += board->maze.step[move];
            visit(context, cell, move, more ? move : onward);
        }
        junctions += maze_exit_count(&board->maze, at.player) > 2;
        if (game->hint == HINT_STEP ||
            (game->hint == HINT_JUNCTIONS && junctions > HINTED_JUNCTIONS) || events & EV_FLIPPED ||
            piece_is(board_piece_at(board, &game->now, at.player), PIECE_COLLECTIBLE))
            return;
    }
}

typedef struct {
    const View *view;
    Cell first, last; /* of the rows in its area */
} Arrows;

static void paint_arrow(void *context, Cell cell, Direction came, Direction onward) {
    static const char *const glyphs[] = {"↑", "→", "↓", "←", "•", "•", "•"};
    const Arrows *arrows = context;
    const View *view = arrows->view;
    if (cell < arrows->first || cell >= arrows->last) return;
    if (view->zoom <= ZOOM_NEAR) view_padded_glyph(view, cell, " ", LOOK(STYLE_PLAIN), false);
    view_path(view, cell, opposite(came),
              view_farthest_zoom(view->ui) == ZOOM_BRAILLE ? glyphs[onward] : "•", STYLE_HINT);
}

void paint_hint(const View *view, const Game *game, const Route *plan) {
    const Rect cells = view_visible_cells(view);
    Arrows arrows = {view, maze_cell(view->maze, 0, cells.top, view->floor),
                     maze_cell(view->maze, 0, cells.top + cells.rows, view->floor)};
    hint_trace(game, plan, SIZE_MAX, paint_arrow, &arrows);
}
