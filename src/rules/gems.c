/* The exit opens once every gem is held. */
#include "dealer.h"

const PieceKind GEM_PIECE = {"gem", "$", "◆", SHAPE_GEM, PIECE_PRIZE, RULE_GEMS};

/* Each gem is far from the route and from what was hidden before it. */
static bool deal(Dealer *dealer) {
    const Board *board = dealer->board;
    const Pieces *pieces = &board->pieces;
    for (int i = 0; i < board->rules.of[RULE_GEMS]; i++) {
        const Cell last = pieces->count ? pieces->list[pieces->count - 1].cell : board->maze.start;
        if (!dealer_survey(dealer, last, NULL, 0)) return false;
        for (uint32_t n = 0; n < dealer->distances.reached; n++) {
            if (!dealer_goes_on(dealer, n)) return false;
            const Cell cell = dealer->distances.order[n];
            dealer->remoteness[cell] =
                MIN(dealer->remoteness[cell], dealer->distances.steps[cell] / 2 + 1);
        }
        if (!dealer_hide(dealer, (Piece){.kind = &GEM_PIECE}, 0)) return false;
    }
    return true;
}

static unsigned bit_of(const Board *board, const Piece *gem) {
    return 1U << (board->rules.of[RULE_KEYS] + gem->id);
}

int board_gems_left(const Board *board, unsigned held) {
    int left = board->rules.of[RULE_GEMS];
    for (held >>= board->rules.of[RULE_KEYS]; held; held &= held - 1) left--;
    return left;
}

static bool shuts_exit(const Board *board, const Position *position) {
    return board_gems_left(board, position->held);
}

static Events enter(const Board *board, Position *position, const Piece *piece) {
    if (!piece || piece->kind != &GEM_PIECE || position->held & bit_of(board, piece)) return 0;
    position->held |= (uint16_t)bit_of(board, piece);
    return shuts_exit(board, position) ? EV_GEM : EV_GEM | EV_EXIT_OPENED;
}

static Cell locate(const Board *board, const Position *position, const Piece *piece) {
    return position->held & bit_of(board, piece) ? NO_CELL : piece->cell;
}

static void tally(const Board *board, const Position *position, char *text, size_t size) {
    const int gems = board->rules.of[RULE_GEMS];
    print_more(text, size, "%s %d/%d", GEM_PIECE.glyph,
               gems - board_gems_left(board, position->held), gems);
}

const Rule GEMS_RULE = {
    .name = "gems",
    .label = "Gems",
    .about = "Gather them all to open the exit.",
    .legend = "◆\ta gem; gather them all to open the exit",
    .usual = 3,
    .least = 1,
    .most = MAX_GEMS,
    .notch = 1,
    .notches = MAX_GEMS,
    .traits = RULE_STEERS | RULE_COUNTS | RULE_ROOMY,
    .pieces = {&GEM_PIECE},
    .deal = deal,
    .enter = enter,
    .shuts_exit = shuts_exit,
    .locate = locate,
    .tally = tally,
};
