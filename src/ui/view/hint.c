/* Finds the cells that a hint shows, and draws arrows on them. */
#include "internal.h"

enum { HINTED_JUNCTIONS = 3 };

/* A route that collects things crosses itself, so its hint ends at the next item or lever. */
void visit_hint_cells(const Game *game, const Route *plan, size_t max_moves, HintVisitor *visit,
                      void *context) {
    const Board *board = &game->board;
    Position at = game->now;
    for (size_t left = plan->length, junctions = 0; left && max_moves--;) {
        const Direction move = plan->moves[--left],
                        onward = left && game->hint != HINT_STEP ? plan->moves[left - 1] : move;
        Cell cell = at.player;
        /* Outside puzzles a move is always one cell. board_move is avoided there, because the plan
         * may rely on walls that shift in a later turn. */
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
    Cell first, last; /* the cells of the visible rows; `last` is just past them */
} HintArrows;

static void paint_arrow(void *context, Cell cell, Direction came, Direction onward) {
    static const char *const glyphs[] = {"↑", "→", "↓", "←", "•", "•", "•"};
    const HintArrows *arrows = context;
    const View *view = arrows->view;
    if (cell < arrows->first || cell >= arrows->last) return;
    if (view->zoom <= ZOOM_NEAR) view_padded_glyph(view, cell, " ", LOOK(STYLE_PLAIN), false);
    view_path(view, cell, opposite(came), has_full_font(view->ui) ? glyphs[onward] : "•",
              STYLE_HINT);
}

void paint_hint(const View *view, const Game *game, const Route *plan) {
    const Rect cells = view_visible_cells(view);
    HintArrows arrows = {view, maze_cell(view->maze, 0, cells.top, view->floor),
                         maze_cell(view->maze, 0, cells.top + cells.rows, view->floor)};
    visit_hint_cells(game, plan, SIZE_MAX, paint_arrow, &arrows);
}
