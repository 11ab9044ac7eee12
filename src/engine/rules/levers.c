/* A move that enters a lever flips every gate, and a closed gate blocks. */
#include "rule.h"

const PieceKind LEVER_PIECE = {"lever", "L", NULL, SHAPE_LEVER, PIECE_ADDS_EXIT, RULE_LEVERS};
const PieceKind GATE_PIECE = {"gate",     "Tt", NULL, SHAPE_GATE, PIECE_BARRIER | PIECE_TOGGLES,
                              RULE_LEVERS};

static Piece piece_now(const Board *board, const Position *position, Piece piece) {
    (void)board;
    if (piece.kind == &GATE_PIECE) piece.id ^= position->flipped;
    return piece;
}

static Events blocks(const Board *board, const Position *position, const Piece *piece) {
    return piece->kind == &GATE_PIECE && !piece_now(board, position, *piece).id ? EV_BARRED : 0;
}

static Events on_enter(const Board *board, Position *position, const Piece *piece) {
    (void)board;
    if (piece->kind != &LEVER_PIECE) return 0;
    position->flipped = !position->flipped;
    return EV_FLIPPED;
}

const Rule LEVERS_RULE = {
    .name = "levers",
    .label = "Levers",
    .help = "Each opens every closed gate, and closes every open one.",
    .legend = "L [T] [t]\ta lever, and the closed and open gates that it flips",
    PUZZLE_RULE_DEFAULTS,
    .traits = PUZZLE_TRAITS,
    .pieces = {&LEVER_PIECE, &GATE_PIECE},
    .blocks = blocks,
    .on_enter = on_enter,
    .piece_now = piece_now,
};
