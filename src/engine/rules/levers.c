/* A move that enters a lever flips every gate, and a closed gate blocks. */
#include "motif.h"

static const PieceKind LEVER_PIECE = {"lever",         "L",        NULL, SHAPE_LEVER,
                                      PIECE_ADDS_EXIT, RULE_LEVERS};
static const PieceKind GATE_PIECE = {
    "gate", "Tt", NULL, SHAPE_GATE, PIECE_BARRIER | PIECE_TOGGLES, RULE_LEVERS};

static int lots(int strength, uint32_t cells) {
    return clamp((int)cells / 14, 1, 2 * strength + 1);
}

/* A gate that is closed when the best route comes to it. With a lever for each, one would always be
 * at hand, and there would be nothing to plan. */
static bool add(PuzzleBuilder *easel, int lot) {
    const Position at = builder_on_route(easel, true);
    return builder_put(easel, &GATE_PIECE, at.flipped, at.player) &&
           (lot % 3 == 2 || builder_put(easel, &LEVER_PIECE, 0, builder_dead_end(easel)));
}

static bool alter(PuzzleBuilder *easel) {
    const uint32_t choice = builder_random(easel, 6);
    if (choice < 2) return builder_move_to_dead_end(easel, &LEVER_PIECE);
    Piece *piece = builder_pick(easel, choice == 2 ? &LEVER_PIECE : &GATE_PIECE);
    const Position at = builder_on_route(easel, true);
    if (choice > 2) piece->id = choice == 3 ? !piece->id : at.flipped;
    /* A board that begins with no closed gate does not show what its levers are for. */
    return pieces_find(&easel->board->pieces, &GATE_PIECE, 0) &&
           (choice == 3 || builder_move(easel, piece, at.player));
}

static Piece become(const Board *board, const Position *position, Piece piece) {
    (void)board;
    if (piece.kind == &GATE_PIECE) piece.id ^= position->flipped;
    return piece;
}

static Events blocks(const Board *board, const Position *position, const Piece *piece) {
    return piece->kind == &GATE_PIECE && !become(board, position, *piece).id ? EV_BARRED : 0;
}

static Events enter(const Board *board, Position *position, const Piece *piece) {
    (void)board;
    if (piece->kind != &LEVER_PIECE) return 0;
    position->flipped = !position->flipped;
    return EV_FLIPPED;
}

const Rule LEVERS_RULE = {
    .name = "levers",
    .label = "Levers",
    .help = "Each opens every closed gate, and closes every open one.",
    .legend = "_/_ [#] [_]\ta lever, and the closed and open gates that it flips",
    PUZZLE_RULE_DEFAULTS,
    .traits = PUZZLE_TRAITS,
    .pieces = {&LEVER_PIECE, &GATE_PIECE},
    .mutator = &(const PuzzleMutator){8, lots, add, alter, EV_FLIPPED},
    .blocks = blocks,
    .on_enter = enter,
    .piece_now = become,
};
