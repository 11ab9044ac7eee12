/* Two passages cross, one over the other: a move goes straight across, and cannot end there. */
#include "motif.h"

static const PieceKind BRIDGE_PIECE = {
    "bridge", "H", "╪", SHAPE_BRIDGE, PIECE_GOES_STRAIGHT | PIECE_NO_STOP, RULE_BRIDGES};

static int lots(int strength, uint32_t cells) {
    return MAX(2, (int)cells * strength / 40);
}

/* The loops that its four open sides make are closed again, and that weaves the maze. */
static bool build(PuzzleBuilder *easel, Cell cell) {
    if (!builder_put(easel, &BRIDGE_PIECE, 0, cell)) return false;
    for (Direction side = NORTH; side < UP; side++)
        if (!maze_is_open(&easel->board->maze, cell, side) && !builder_open_wall(easel, cell, side))
            return false;
    builder_reconnect(easel, easel->no_loops);
    return true;
}

static bool add(PuzzleBuilder *easel, int lot) {
    return build(easel,
                 lot % 3 ? builder_random_cell(easel) : builder_on_route(easel, false).player);
}

static bool alter(PuzzleBuilder *easel) {
    pieces_remove(&easel->board->pieces, builder_pick(easel, &BRIDGE_PIECE)->cell);
    return build(easel, builder_near(easel, builder_on_route(easel, false).player, 1));
}

static bool check(const Board *board, const Piece *piece, Error *error) {
    return (board->maze.cells[piece->cell] & CELL_EXITS) == CELL_SIDES ||
           fail(error, "the %s needs all four sides open, and no stairs",
                piece_name(piece, &board->maze).text);
}

static Events enter(const Board *board, Position *position, const Piece *piece) {
    (void)board, (void)position, (void)piece;
    return EV_CROSSED;
}

const Rule BRIDGES_RULE = {
    .name = "bridges",
    .label = "Bridges",
    .help = "Passages cross over each other, and you cannot turn there.",
    .legend = "═══ or ╪\ta bridge; you go straight over it, or straight under",
    PUZZLE_RULE_DEFAULTS,
    .traits = PUZZLE_TRAITS,
    .pieces = {&BRIDGE_PIECE},
    .mutator = &(const PuzzleMutator){0, lots, add, alter, EV_CROSSED},
    .check_piece = check,
    .on_enter = enter,
};
