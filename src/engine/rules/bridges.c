/* Two passages cross, one over the other: a move goes straight across, and cannot end there. */
#include "rule.h"

const PieceKind BRIDGE_PIECE = {
    "bridge", "H", "╪", SHAPE_BRIDGE, PIECE_GOES_STRAIGHT | PIECE_NO_STOP, RULE_BRIDGES};

static bool check_piece(const Board *board, const Piece *piece, Error *error) {
    return (board->maze.cells[piece->cell] & CELL_EXITS) == CELL_SIDES ||
           fail(error, "the %s needs all four sides open, and no stairs",
                piece_name(piece, &board->maze).text);
}

const Rule BRIDGES_RULE = {
    .name = "bridges",
    .label = "Bridges",
    .help = "Passages cross over each other, and you cannot turn there.",
    .legend = "═══ or ╪\ta bridge; you go straight over it, or straight under",
    PUZZLE_RULE_DEFAULTS,
    .traits = PUZZLE_TRAITS | RULE_NEEDS_SQUARES,
    .pieces = {&BRIDGE_PIECE},
    .check_piece = check_piece,
    .enter_events = EV_CROSSED,
};
