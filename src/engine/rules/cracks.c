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

static int visits_to(const Easel *easel, Cell cell) {
    int visits = 0;
    for (size_t i = 0; i < easel->trail_length; i++) visits += easel->trail[i].player == cell;
    return visits;
}

/* Where the best route passes at most once a crack costs it nothing, and where the walker passes
 * more often it costs the walker much. */
static Cell pitfall(Easel *easel) {
    const Maze *maze = &easel->board->maze;
    Cell best = NO_CELL;
    for (uint32_t tries = 0, most = 0; tries < maze->size / 4; tries++) {
        const Cell cell = easel_anywhere(easel);
        if (easel->tread[cell] <= most || maze_exit_count(maze, cell) < 2 ||
            !easel_is_free(easel, cell, &CRACK_PIECE) || visits_to(easel, cell) > 1)
            continue;
        most = easel->tread[best = cell];
    }
    return best;
}

/* Where the best route goes out and comes back, with a second way opened to the far end. One of
 * the two is then the way in, and seldom the shorter. */
static Cell one_way_round(Easel *easel) {
    enum { TRIES = 12 };
    const Position *trail = easel->trail;
    for (int tries = 0; tries < TRIES; tries++) {
        const uint32_t back = easel_below(easel, (uint32_t)easel->trail_length);
        uint32_t out = 0;
        while (trail[out].player != trail[back].player) out++;
        if (out + 2 > back) continue;
        const Cell far = trail[out + 1 + easel_below(easel, back - out - 1)].player;
        if (easel_open(easel, far, easel_side(easel))) return trail[back].player;
    }
    return easel_on_route(easel, true).player;
}

static Cell choose(Easel *easel) {
    return (easel_below(easel, 3) ? one_way_round : pitfall)(easel);
}

static bool add(Easel *easel, int lot) {
    (void)lot;
    return easel_put(easel, &CRACK_PIECE, 0, choose(easel));
}

static bool move_a_prize(Easel *easel) {
    const Rules *rules = &easel->board->rules;
    const bool gem = rules->of[RULE_GEMS] && (!rules->of[RULE_KEYS] || easel_below(easel, 2));
    return easel_hide(easel, gem ? &GEM_PIECE : &KEY_PIECE);
}

static bool alter(Easel *easel) {
    const Board *board = easel->board;
    const uint32_t choice = easel_below(easel, 6);
    if (choice < 3) return move_a_prize(easel);
    if (choice > 3 &&
        pieces_count(&board->pieces, &CRACK_PIECE) < 2 * board->rules.of[RULE_CRACKS] + 3)
        return add(easel, 0);
    const Piece *crack = easel_pick(easel, &CRACK_PIECE);
    return easel_move(easel, crack, choose(easel));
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
    .about = "Each bears you once, and falls in behind you.",
    .legend = "╳╳╳ and ▒▒▒\ta crack, which bears you once, and the hole that it leaves",
    PUZZLE_ROW,
    .traits = PUZZLE_TRAITS,
    .pieces = {&CRACK_PIECE},
    .motif = &(const Motif){3, lots, add, alter, EV_FELL},
    .check = check,
    .blocks = blocks,
    .leave = leave,
    .become = become,
};
