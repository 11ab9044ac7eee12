/* Animates the last move of a puzzle: a slide on ice or over a bridge, and the bull's steps. The
 * game has already made it, so no key waits for this. */
#include "internal.h"

enum { CELL_MS = 30, MAX_SLIDE_MS = 240, BULL_STEP_MS = 90 };

typedef struct {
    Direction direction;
    Cell from;
    uint32_t cells, passed; /* the cells that the move enters, and how many are passed so far */
    Cell bull[3];           /* the bull before its move, and after each step */
    int bull_steps;         /* taken so far */
} Motion;

static bool measure_motion(const Game *game, int64_t elapsed, Motion *motion) {
    const Board *board = &game->board;
    if (!board->puzzle || !game->now.steps || game->displaced) return false;
    const PastMove *past = &game->history[game->now.steps - 1];
    const Cell bull = past->before.hunter;
    *motion = (Motion){.direction = past->direction,
                       .from = past->before.player,
                       .bull = {bull, bull, game->now.hunter}};
    motion->cells = board_move_length(board, motion->from, motion->direction, game->now.player);
    if (bull != game->now.hunter)
        motion->bull[1] = board_bull_step(board, bull, board_hunter_target(board, &game->now));
    const int64_t more = MAX(motion->cells, 1) - 1, slide = MIN(more * CELL_MS, MAX_SLIDE_MS);
    motion->passed = (uint32_t)(!slide || elapsed >= slide ? more : elapsed * more / slide);
    motion->bull_steps = elapsed < slide ? 0 : (int)MIN((elapsed - slide) / BULL_STEP_MS + 1, 2);
    return true;
}

static Cell cell_along(const Game *game, const Motion *motion, uint32_t cells) {
    return motion->from + cells * game->board.maze.step[motion->direction];
}

bool animated_positions(const Game *game, int64_t elapsed, Cell *player, Cell *hunter) {
    Motion motion;
    *player = game->now.player;
    *hunter = game->now.hunter;
    if (!measure_motion(game, elapsed, &motion)) return false;
    const bool sliding = motion.passed + 1 < motion.cells;
    if (sliding) *player = cell_along(game, &motion, motion.passed + 1);
    *hunter = motion.bull[motion.bull_steps];
    return sliding || *hunter != game->now.hunter;
}

void paint_last_move(const View *view, const Game *game, int64_t elapsed) {
    static const char *const arrows[] = {" ↑ ", " → ", " ↓ ", " ← ", " ↕ ", " ↕ "};
    const Pieces *pieces = &game->board.pieces;
    Motion motion;
    if (!measure_motion(game, elapsed, &motion)) return;
    for (uint32_t i = 1; i <= motion.passed; i++)
        if (!piece_is(pieces_at(pieces, cell_along(game, &motion, i)), PIECE_NO_STOP))
            view_wide_glyph(view, cell_along(game, &motion, i),
                            has_full_font(view->ui) ? arrows[motion.direction]
                            : motion.direction % 2  ? " - "
                                                    : " | ",
                            LOOK(STYLE_PLAYER));
    const Cell entered = cell_along(game, &motion, motion.cells);
    if (entered != game->now.player && motion.passed + 1 == motion.cells) {
        const char glyphs[] = {'<', piece_letter(pieces_at(pieces, entered)), '>', '\0'};
        view_wide_glyph(view, entered, glyphs, LOOK_WITH(STYLE_PLAYER, BOLD));
    }
    for (int step = 0; step < motion.bull_steps; step++)
        if (motion.bull[step] != game->now.hunter && view_sees(view, motion.bull[step]) &&
            !maze_is_goal(view->maze, motion.bull[step]) &&
            !piece_is(pieces_at(pieces, motion.bull[step]),
                      ~(unsigned)(PIECE_HUNTER | PIECE_GOES_STRAIGHT)))
            view_glyph(view, motion.bull[step], "\"", LOOK_WITH(STYLE_DANGER, BOLD));
}
