/* A crack falls in once it has been left, and blocks from then on. */
#include "rule.h"

enum { MAX_CRACKS = 32 };
_Static_assert(MAX_CRACKS == 8 * sizeof((Position *)0)->fallen, "a crack is a bit of a position");

const PieceKind CRACK_PIECE = {"crack", "%", NULL, SHAPE_CRACK, PIECE_BARRIER, RULE_CRACKS};
/* What a crack becomes. No board begins with a hole. */
static const PieceKind HOLE_PIECE = {"hole", "O", NULL, SHAPE_HOLE, PIECE_BARRIER, RULE_CRACKS};

static bool check_piece(const Board *board, const Piece *piece, Error *error) {
    return piece->id < MAX_CRACKS || fail(error, "the %s is one too many: a board has at most %d",
                                          piece_name(piece, &board->maze).text, MAX_CRACKS);
}

static Events blocks(const Board *board, const Position *position, const Piece *piece) {
    (void)board;
    return position->fallen >> piece->id & 1 ? EV_BARRED : 0;
}

static Events on_leave(const Board *board, Position *position, const Piece *piece) {
    (void)board;
    position->fallen |= UINT32_C(1) << piece->id;
    return EV_FELL;
}

static Piece piece_now(const Board *board, const Position *position, Piece piece) {
    if (blocks(board, position, &piece)) piece.kind = &HOLE_PIECE;
    return piece;
}

const Rule CRACKS_RULE = {
    .name = "cracks",
    .label = "Cracks",
    .help = "Each bears you once, and falls in behind you.",
    .legend = "╳╳╳ and ▒▒▒\ta crack, which bears you once, and the hole that it leaves",
    PUZZLE_RULE_DEFAULTS,
    .traits = PUZZLE_TRAITS,
    .pieces = {&CRACK_PIECE},
    .check_piece = check_piece,
    .blocks = blocks,
    .on_leave = on_leave,
    .piece_now = piece_now,
};
