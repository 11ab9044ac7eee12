/* The exit opens once every gem is held. */
#include "dealer.h"

#include <mazeplay/base/bits.h>

const PieceKind GEM_PIECE = {"gem", "$", "◆", SHAPE_GEM, PIECE_COLLECTIBLE, RULE_GEMS};

/* Each gem goes far from the route and from the item that was placed before it. */
static bool deal(Dealer *dealer) {
    const Board *board = dealer->board;
    const Pieces *pieces = &board->pieces;
    for (int i = 0; i < board->rules.strength[RULE_GEMS]; i++) {
        const Cell last = pieces->count ? pieces->list[pieces->count - 1].cell : board->maze.start;
        if (!dealer_place_item(dealer, (Piece){.kind = &GEM_PIECE},
                               (ItemPlacement){.search.from = last, .spread_out = true}))
            return false;
    }
    return true;
}

static unsigned bit_of(const Board *board, const Piece *gem) {
    return 1U << (board->rules.strength[RULE_KEYS] + gem->id);
}

int board_gems_left(const Board *board, unsigned held) {
    return board->rules.strength[RULE_GEMS] - bit_count(held >> board->rules.strength[RULE_KEYS]);
}

static bool shuts_exit(const Board *board, const Position *position) {
    return board_gems_left(board, position->held);
}

static Events on_enter(const Board *board, Position *position, const Piece *piece) {
    if (position->held & bit_of(board, piece)) return 0;
    position->held |= (uint16_t)bit_of(board, piece);
    return shuts_exit(board, position) ? EV_GEM : EV_GEM | EV_EXIT_OPENED;
}

static Piece piece_now(const Board *board, const Position *position, Piece piece) {
    if (position->held & bit_of(board, &piece)) piece.cell = NO_CELL;
    return piece;
}

static void print_status(const Board *board, const Position *position, char *text, size_t size) {
    const int gems = board->rules.strength[RULE_GEMS];
    print_more(text, size, "%s %d/%d", GEM_PIECE.glyph,
               gems - board_gems_left(board, position->held), gems);
}

const Rule GEMS_RULE = {
    .name = "gems",
    .label = "Gems",
    .help = "Gather them all to open the goal.",
    .legend = "◆\ta gem; gather them all to open the goal",
    .default_strength = 3,
    STRENGTHS_UP_TO(MAX_GEMS),
    .traits = RULE_AFFECTS_ROUTE | RULE_COUNTS_PIECES | RULE_NEEDS_SPACE,
    .pieces = {&GEM_PIECE},
    .deal = deal,
    .on_enter = on_enter,
    .shuts_exit = shuts_exit,
    .piece_now = piece_now,
    .print_status = print_status,
};
