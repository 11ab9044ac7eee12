/* The minotaur: it takes a shortest way to the player, and no door stops it. */
#include "chase.h"
#include "dealer.h"
#include "planners.h"

/* The lair is the first that the hunt wins against within DEALING_NODES. That budget is part of
 * every deal, whatever becomes of the one for hints. */
enum { DEALING_NODES = 1 << 20, LAIR_TRIES = 24, LEAST_HEAD_START = 4 };

static const PieceKind MINOTAUR_PIECE = {"minotaur",  "M",          NULL,
                                         SHAPE_BEAST, PIECE_HUNTER, RULE_MINOTAUR};

static bool fit(const Rules *rules, Terrain terrain, Error *error) {
    return (terrain.loops || fail(error, "the minotaur needs loops: use tiles or braid")) &&
           lively_fits(rules, terrain, "the minotaur needs", error);
}

static bool prepare(Board *board, const Observer *observer, Error *error) {
    Chase *chase = board->state[RULE_MINOTAUR] = allocate(1, sizeof *chase, error);
    return chase && chase_fill(chase, &board->maze, observer, error);
}

static void *share(void *state) {
    Chase *chase = state;
    chase->borrowers++;
    return chase;
}

static void release(void *state) {
    Chase *chase = state;
    if (!chase->borrowers--) chase_free(chase);
}

/* The first tries put it in the player's way, and the later ones anywhere. */
static Cell draw_lair(Dealer *dealer, int tries) {
    return tries < LAIR_TRIES / 4
               ? dealer
                     ->route[dealer->length - random_below(&dealer->random, dealer->length / 2 + 1)]
               : dealer->distances.order[random_below(&dealer->random, dealer->distances.reached)];
}

static bool deal(Dealer *dealer) {
    Board *board = dealer->board;
    if (!prepare(board, dealer->observer, dealer->error) ||
        !dealer_survey(dealer, (Reach){.from = board->maze.start}))
        return false;
    Position start = board_start(board);
    for (int tries = 0; start.outcome == PLAYING && tries < LAIR_TRIES; tries++) {
        Solution proof = {0};
        start.hunter = draw_lair(dealer, tries);
        if (!dealer_is_free(dealer, start.hunter) ||
            dealer->distances.steps[start.hunter] < LEAST_HEAD_START)
            continue;
        const bool ok =
            plan_hunt(board, start, DEALING_NODES, dealer->observer, &proof, dealer->error);
        if (ok && proof.verdict == SOLVED) {
            dealer_keep_proof(dealer, &proof);
            return dealer_place(dealer, (Piece){&MINOTAUR_PIECE, 0, start.hunter});
        }
        route_free(&proof.route);
        if (!ok) return false;
    }
    return fail_as(
        ERROR_NO_ROOM, dealer->error,
        "the minotaur cannot be outwitted in this maze; try a larger one, or more braid");
}

bool board_minotaur_rests_next(const Board *board, const Position *position) {
    return position->steps % chase_period(board) == 0;
}

static Events respond(const Board *board, Position *position) {
    if ((position->steps - 1) % chase_period(board) == 0) return 0;
    position->hunter +=
        board->maze
            .step[chase_way(chase_of(board), board_quarry(board, position), position->hunter)];
    return 0;
}

const Rule MINOTAUR_RULE = {
    .name = "minotaur",
    .label = "Minotaur",
    .about = "It hunts you, and only loops let you outwit it.",
    .legend = "M and m\tthe minotaur; as m it rests for a turn",
    .usual = STEADY_MINOTAUR,
    .least = SLOW_MINOTAUR,
    .most = FAST_MINOTAUR,
    .words = (const char *const[]){"off", "slow", "steady", "fast"},
    .notch = 1,
    .notches = FAST_MINOTAUR,
    .traits = RULE_STEERS | RULE_LIVELY | RULE_LOOPS | RULE_ROOMY,
    .leeway = 25,
    .excuse = "with the minotaur about",
    .pieces = {&MINOTAUR_PIECE},
    .fit = fit,
    .deal = deal,
    .prepare = prepare,
    .share = share,
    .release = release,
    .respond = respond,
    .period = chase_period,
};
