/* The exit opens once every gem is held. */
#include "dealer.h"
#include "motif.h"

const PieceKind GEM_PIECE = {"gem", "$", "◆", SHAPE_GEM, PIECE_PRIZE, RULE_GEMS};

/* Each gem is far from the route and from what was hidden before it. */
static bool deal(Dealer *dealer) {
    const Board *board = dealer->board;
    const Pieces *pieces = &board->pieces;
    for (int i = 0; i < board->rules.of[RULE_GEMS]; i++) {
        const Cell last = pieces->count ? pieces->list[pieces->count - 1].cell : board->maze.start;
        if (!dealer_hide(dealer, (Piece){.kind = &GEM_PIECE},
                         (Hiding){.reach.from = last, .apart = true}))
            return false;
    }
    return true;
}

static bool add(Easel *easel, int lot) {
    return easel_put(easel, &GEM_PIECE, lot, easel_dead_end(easel));
}

static bool alter(Easel *easel) {
    return easel_hide(easel, &GEM_PIECE);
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
    if (position->held & bit_of(board, piece)) return 0;
    position->held |= (uint16_t)bit_of(board, piece);
    return shuts_exit(board, position) ? EV_GEM : EV_GEM | EV_EXIT_OPENED;
}

static Piece become(const Board *board, const Position *position, Piece piece) {
    if (position->held & bit_of(board, &piece)) piece.cell = NO_CELL;
    return piece;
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
    .motif = &(const Motif){0, NULL, add, alter, EV_GEM},
    .enter = enter,
    .shuts_exit = shuts_exit,
    .become = become,
    .tally = tally,
};
