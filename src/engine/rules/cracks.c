/* A crack falls in once it has been left, and blocks from then on. */
#include "motif.h"

enum { MAX_CRACKS = 32 };
_Static_assert(MAX_CRACKS == 8 * sizeof((Position *)0)->fallen, "a crack is a bit of a position");

const PieceKind CRACK_PIECE = {"crack", "%", NULL, SHAPE_CRACK, PIECE_BARRIER, RULE_CRACKS};
/* No board begins with one. */
static const PieceKind HOLE_PIECE = {"hole", "O", NULL, SHAPE_HOLE, PIECE_BARRIER, RULE_CRACKS};

/* More come as alterations, which are kept only where they do no harm. */
static int lots(int strength, uint32_t cells) {
    return clamp((int)cells / 8, 1, strength + 1);
}

static int visits_to(const PuzzleBuilder *easel, Cell cell) {
    int visits = 0;
    for (size_t i = 0; i < easel->trail_length; i++) visits += easel->trail[i].player == cell;
    return visits;
}

/* Where the best route passes at most once a crack costs it nothing, and where the walker passes
 * more often it costs the walker much. */
static Cell pitfall(PuzzleBuilder *easel) {
    const Maze *maze = &easel->board->maze;
    Cell best = NO_CELL;
    for (uint32_t tries = 0, most = 0; tries < maze->size / 4; tries++) {
        const Cell cell = builder_random_cell(easel);
        if (easel->walker_visits[cell] <= most || maze_exit_count(maze, cell) < 2 ||
            !builder_is_free(easel, cell, &CRACK_PIECE) || visits_to(easel, cell) > 1)
            continue;
        most = easel->walker_visits[best = cell];
    }
    return best;
}

/* Where the best route goes out and comes back, with a second way opened to the far end. One of
 * the two is then the way in, and seldom the shorter. */
static Cell one_way_round(PuzzleBuilder *easel) {
    enum { TRIES = 12 };
    const Position *trail = easel->trail;
    for (int tries = 0; tries < TRIES; tries++) {
        const uint32_t back = builder_random(easel, (uint32_t)easel->trail_length);
        uint32_t out = 0;
        while (trail[out].player != trail[back].player) out++;
        if (out + 2 > back) continue;
        const Cell far = trail[out + 1 + builder_random(easel, back - out - 1)].player;
        if (builder_open_wall(easel, far, builder_random_side(easel))) return trail[back].player;
    }
    return builder_on_route(easel, true).player;
}

static Cell choose(PuzzleBuilder *easel) {
    return (builder_random(easel, 3) ? one_way_round : pitfall)(easel);
}

static bool add(PuzzleBuilder *easel, int lot) {
    (void)lot;
    return builder_put(easel, &CRACK_PIECE, 0, choose(easel));
}

static bool move_a_prize(PuzzleBuilder *easel) {
    const Rules *rules = &easel->board->rules;
    const bool gem =
        rules->strength[RULE_GEMS] && (!rules->strength[RULE_KEYS] || builder_random(easel, 2));
    return builder_move_to_dead_end(easel, gem ? &GEM_PIECE : &KEY_PIECE);
}

static bool alter(PuzzleBuilder *easel) {
    const Board *board = easel->board;
    const uint32_t choice = builder_random(easel, 6);
    if (choice < 3) return move_a_prize(easel);
    if (choice > 3 &&
        pieces_count(&board->pieces, &CRACK_PIECE) < 2 * board->rules.strength[RULE_CRACKS] + 3)
        return add(easel, 0);
    const Piece *crack = builder_pick(easel, &CRACK_PIECE);
    return builder_move(easel, crack, choose(easel));
}

static bool check(const Board *board, const Piece *piece, Error *error) {
    return piece->id < MAX_CRACKS || fail(error, "the %s is one too many: a board has at most %d",
                                          piece_name(piece, &board->maze).text, MAX_CRACKS);
}

static Events blocks(const Board *board, const Position *position, const Piece *piece) {
    (void)board;
    return position->fallen >> piece->id & 1 ? EV_BARRED : 0;
}

static Events leave(const Board *board, Position *position, const Piece *piece) {
    (void)board;
    position->fallen |= UINT32_C(1) << piece->id;
    return EV_FELL;
}

static Piece become(const Board *board, const Position *position, Piece piece) {
    if (blocks(board, position, &piece)) piece.kind = &HOLE_PIECE;
    return piece;
}

const Rule CRACKS_RULE = {
    .name = "cracks",
    .label = "Cracks",
    .help = "Each bears you once, and falls in behind you.",
    .legend = "╳╳╳ and ▒▒▒\ta crack, which bears you once, and the hole that it leaves",
    PUZZLE_RULE_DEFAULTS,
    .traits = PUZZLE_TRAITS,
    .pieces = {&CRACK_PIECE},
    .mutator = &(const PuzzleMutator){3, lots, add, alter, EV_FELL},
    .check_piece = check,
    .blocks = blocks,
    .on_leave = leave,
    .piece_now = become,
};
