/* A move that enters a portal ends on its twin. */
#include "rule.h"

const PieceKind PORTAL_PIECE = {
    "portal", "123456789", NULL, SHAPE_PORTAL, PIECE_TWINNED | PIECE_ADDS_EXIT, RULE_PORTALS};

static bool check_piece(const Board *board, const Piece *piece, Error *error) {
    return pieces_twin(&board->pieces, piece) ||
           fail(error, "%s has no twin", piece_name(piece, &board->maze).text);
}

static Events on_enter(const Board *board, Position *position, const Piece *piece) {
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
    .check_piece = check_piece,
    .on_enter = on_enter,
};
