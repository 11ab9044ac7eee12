/* A hint on the board. */
#include <mazeplay/view.h>

enum { HINTED_JUNCTIONS = 3 };

static void paint_arrow(const View *view, Cell cell, Direction came, Direction onward) {
    static const char *const arrows[] = {"↑", "→", "↓", "←", "•", "•", "•"};
    if (view->zoom <= ZOOM_NEAR) view_patch(view, cell, " ", LOOK(STYLE_PLAIN), false);
    view_path(view, cell, opposite(came),
              view_farthest(view->ui) == ZOOM_DOTS ? arrows[onward] : "•", STYLE_HINT);
}

/* A tour crosses itself, so its hint ends at the next thing to pick up or to pull. */
void paint_hint(const View *view, const Game *game, const Route *plan) {
    const Board *board = &game->board;
    const Rect cells = view_cells(view);
    const Cell first = maze_cell(view->maze, 0, cells.top, view->floor),
               last = maze_cell(view->maze, 0, cells.top + cells.rows, view->floor);
    Position at = game->now;
    for (size_t left = plan->length, junctions = 0; left;) {
        const Direction move = plan->moves[--left],
                        onward = left && game->hint != HINT_STEP ? plan->moves[left - 1] : move;
        Cell cell = at.player;
        /* Elsewhere a move is one cell, and may need the walls of a later turn. */
        const Events events = board->puzzle ? board_move(board, &at, move) : 0;
        if (!board->puzzle) at.player += board->maze.step[move];
        for (uint32_t more = board_reach(board, cell, move, at.player); more--;) {
            cell += board->maze.step[move];
            if (cell >= first && cell < last) paint_arrow(view, cell, move, more ? move : onward);
        }
        junctions += maze_exit_count(&board->maze, at.player) > 2;
        if (game->hint == HINT_STEP ||
            (game->hint == HINT_JUNCTIONS && junctions > HINTED_JUNCTIONS) || events & EV_FLIPPED ||
            piece_is(board_piece_at(board, &game->now, at.player), PIECE_PRIZE))
            return;
    }
}
