/* A move that enters a portal ends on its twin. */
#include "motif.h"

enum { MOST_PAIRS = 9 };

static const PieceKind PORTAL_PIECE = {
    "portal", "123456789", NULL, SHAPE_PORTAL, PIECE_TWINNED | PIECE_ADDS_EXIT, RULE_PORTALS};

static int lots(int strength, uint32_t cells) {
    return clamp((int)cells / 12, 1, MIN(2 * strength, MOST_PAIRS));
}

/* A pair makes a loop, and closing that parts the maze into islands. */
static bool add(PuzzleBuilder *easel, int lot) {
    for (int twin = 0; twin < 2; twin++)
        if (!builder_put(easel, &PORTAL_PIECE, lot, builder_dead_end(easel))) return false;
    builder_reconnect(easel, easel->no_loops);
    return true;
}

static bool alter(PuzzleBuilder *easel) {
    if (!builder_move_to_dead_end(easel, &PORTAL_PIECE)) return false;
    builder_reconnect(easel, easel->no_loops);
    return true;
}

static bool check(const Board *board, const Piece *piece, Error *error) {
    return pieces_twin(&board->pieces, piece) ||
           fail(error, "%s has no twin", piece_name(piece, &board->maze).text);
}

static Events enter(const Board *board, Position *position, const Piece *piece) {
    if (position->player == position->hunter) return 0;
    position->player = pieces_twin(&board->pieces, piece)->cell;
    return EV_JUMPED;
}

const Rule PORTALS_RULE = {
    .name = "portals",
    .label = "Portals",
    .help = "Step into one, and you stand on its twin.",
    .legend = "(1) and (1)\ttwin portals; step into one, and stand on the other",
    PUZZLE_RULE_DEFAULTS,
    .traits = PUZZLE_TRAITS,
    .pieces = {&PORTAL_PIECE},
    .mutator = &(const PuzzleMutator){0, lots, add, alter, EV_JUMPED},
    .check_piece = check,
    .on_enter = enter,
};
