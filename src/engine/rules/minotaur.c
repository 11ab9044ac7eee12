/* The minotaur: it takes a shortest way to the player, and no door stops it. */
#include "dealer.h"
#include "minotaur_table.h"
#include "planners.h"

/* The minotaur starts on the first random cell from which plan_minotaur finds a win within
 * DEALING_NODES. So that budget is frozen, even if the one for hints changes. */
enum { DEALING_NODES = 1 << 20, START_TRIES = 24, MIN_HEAD_START = 4 };

static const PieceKind MINOTAUR_PIECE = {"minotaur",    "M",          NULL,
                                         SHAPE_MONSTER, PIECE_HUNTER, RULE_MINOTAUR};

static bool check_maze(const Rules *rules, MazeProfile profile, Error *error) {
    return (profile.loops || fail(error, "the minotaur needs loops: use tiles or braid")) &&
           check_dynamic_limits(rules, profile, "the minotaur needs", error);
}

/* The first tries put it on the second half of the player's route, and the later ones anywhere. */
static Cell random_start(Dealer *dealer, int tries) {
    return tries < START_TRIES / 4
               ? dealer->route[dealer->route_length -
                               random_below(&dealer->random, dealer->route_length / 2 + 1)]
               : dealer->distances.order[random_below(&dealer->random, dealer->distances.reached)];
}

static bool deal(Dealer *dealer) {
    Board *board = dealer->board;
    if (!minotaur_table_prepare(board, dealer->observer, dealer->error) ||
        !dealer_bfs(dealer, (BfsQuery){.from = board->maze.start}))
        return false;
    Position start = board_start(board);
    for (int tries = 0; start.outcome == PLAYING && tries < START_TRIES; tries++) {
        Solution proof = {0};
        start.hunter = random_start(dealer, tries);
        if (!dealer_is_free(dealer, start.hunter) ||
            dealer->distances.steps[start.hunter] < MIN_HEAD_START)
            continue;
        const bool ok =
            plan_minotaur(board, start, DEALING_NODES, dealer->observer, &proof, dealer->error);
        if (ok && proof.verdict == SOLVED) {
            dealer_set_best(dealer, &proof);
            return dealer_place(dealer, (Piece){&MINOTAUR_PIECE, 0, start.hunter});
        }
        route_free(&proof.route);
        if (!ok) return false;
    }
    return fail_as(
        ERROR_UNSUITABLE, dealer->error,
        "the minotaur cannot be outwitted in this maze; try a larger one, or more braid");
}

bool board_minotaur_rests_next(const Board *board, const Position *position) {
    return position->steps % minotaur_period(board) == 0;
}

static Events move_hunter(const Board *board, Position *position) {
    if ((position->steps - 1) % minotaur_period(board) == 0) return 0;
    position->hunter =
        maze_next(&board->maze, position->hunter,
                  minotaur_direction(minotaur_table_of(board), board_hunter_target(board, position),
                                     position->hunter));
    return 0;
}

const Rule MINOTAUR_RULE = {
    .name = "minotaur",
    .label = "Minotaur",
    .help = "It hunts you, and only loops let you outwit it.",
    .legend = "M and m\tthe minotaur; as m, or with a z, it rests for a turn",
    .default_strength = STEADY_MINOTAUR,
    STRENGTHS_UP_TO(FAST_MINOTAUR),
    .strength_names = (const char *const[]){"off", "slow", "steady", "fast"},
    .traits = RULE_AFFECTS_ROUTE | RULE_DYNAMIC | RULE_NEEDS_LOOPS | RULE_NEEDS_SPACE,
    .extra_steps_percent = 25,
    .extra_steps_reason = "with the minotaur about",
    .pieces = {&MINOTAUR_PIECE},
    .check_maze = check_maze,
    .deal = deal,
    .prepare = minotaur_table_prepare,
    .share = minotaur_table_share,
    .release = minotaur_table_release,
    .move_hunter = move_hunter,
    .period = minotaur_period,
};
