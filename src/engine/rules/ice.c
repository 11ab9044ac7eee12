/* A move that enters ice goes straight on, until it is off the ice or the way on is blocked.
 * move.c does that for every piece that has PIECE_GOES_STRAIGHT. */
#include "rule.h"

const PieceKind ICE_PIECE = {"ice", "~", "≈", SHAPE_ICE, PIECE_GOES_STRAIGHT, RULE_ICE};

const Rule ICE_RULE = {
    .name = "ice",
    .label = "Ice",
    .help = "You slide until you are off it, or something stops you.",
    .legend = "░░░ or ≈≈≈\tice; you slide until you are off it, or are stopped",
    PUZZLE_RULE_DEFAULTS,
    .traits = PUZZLE_TRAITS | RULE_NEEDS_SQUARES,
    .pieces = {&ICE_PIECE},
    .enter_events = EV_SLID,
};
