/* A door blocks until the key with its id is held. */
#include "dealer.h"

enum { DOOR_TRIES = 16 };

const PieceKind KEY_PIECE = {"key", "abcd", NULL, SHAPE_KEY, PIECE_PRIZE, RULE_KEYS};
const PieceKind DOOR_PIECE = {"door", "ABCD", NULL, SHAPE_DOOR, PIECE_BARRIER, RULE_KEYS};

/* Where there are loops, a door is moved on to a cell that cannot be walked round, if one is near.
 */
static bool choose_door(Dealer *dealer, uint32_t from, uint32_t to, Cell *door) {
    const Board *board = dealer->board;
    for (uint32_t i = 0; !board->perfect && i < MIN(to - from, DOOR_TRIES); i++) {
        *door = dealer->route[from + i * MAX(1, (to - from) / DOOR_TRIES)];
        if (!dealer_survey(dealer, board->maze.start, door, 1)) return false;
        if (dealer->distances.steps[dealer->route[dealer->length]] == UNREACHED) return true;
    }
    *door = dealer->route[from];
    return true;
}

/* Each key lies where the doors from its own on are not in the way, so every deal can be won. */
static bool deal(Dealer *dealer) {
    const Board *board = dealer->board;
    const uint32_t keys = (uint32_t)board->rules.of[RULE_KEYS],
                   stretch = dealer->length / (keys + 1);
    Cell doors[MAX_KEYS] = {NO_CELL};
    if (dealer->length < 2 * keys + 2)
        return fail_as(ERROR_NO_ROOM, dealer->error, "the maze is too small for that many keys");
    for (uint32_t i = 0; i < keys; i++)
        if (!choose_door(dealer, (i + 1) * stretch, (i + 2) * stretch - 1, &doors[i]) ||
            !dealer_place(dealer, (Piece){&DOOR_PIECE, (int)i, doors[i]}))
            return false;
    for (uint32_t i = 0; i < keys; i++)
        if (!dealer_survey(dealer, board->maze.start, doors + i, keys - i) ||
            !dealer_hide(dealer, (Piece){&KEY_PIECE, (int)i, NO_CELL}, i * stretch))
            return false;
    return true;
}

static bool is_held(const Position *position, int id) {
    return position->held >> id & 1;
}

static Events blocks(const Board *board, const Position *position, const Piece *piece) {
    (void)board;
    return piece && piece->kind == &DOOR_PIECE && !is_held(position, piece->id) ? EV_LOCKED : 0;
}

static Events enter(const Board *board, Position *position, const Piece *piece) {
    (void)board;
    if (!piece || piece->kind != &KEY_PIECE || is_held(position, piece->id)) return 0;
    position->held |= (uint16_t)(1U << piece->id);
    return EV_KEY;
}

static Cell locate(const Board *board, const Position *position, const Piece *piece) {
    (void)board;
    return is_held(position, piece->id) ? NO_CELL : piece->cell;
}

static void tally(const Board *board, const Position *position, char *text, size_t size) {
    print_more(text, size, "Keys ");
    for (int id = 0; id < board->rules.of[RULE_KEYS]; id++)
        print_more(text, size, "%c", is_held(position, id) ? KEY_PIECE.letters[id] : '-');
}

const Rule KEYS_RULE = {
    .name = "keys",
    .label = "Keys",
    .about = "Lettered keys, and the doors that they open.",
    .legend = "a and A\ta key, and the door that it opens",
    .usual = 2,
    .least = 1,
    .most = MAX_KEYS,
    .notch = 1,
    .notches = MAX_KEYS,
    .traits = RULE_STEERS | RULE_COUNTS | RULE_ROOMY,
    .pieces = {&KEY_PIECE, &DOOR_PIECE},
    .deal = deal,
    .blocks = blocks,
    .enter = enter,
    .locate = locate,
    .tally = tally,
};
