/* A door blocks until the key with its id is held. */
#include "dealer.h"

enum { DOOR_TRIES = 16 };

const PieceKind KEY_PIECE = {"key", "abcd", NULL, SHAPE_KEY, PIECE_COLLECTIBLE, RULE_KEYS};
const PieceKind DOOR_PIECE = {"door", "ABCD", NULL, SHAPE_DOOR, PIECE_BARRIER, RULE_KEYS};

/* Where there are loops, a door is moved on to a cell that cannot be walked round, if one is near.
 */
static bool choose_door(Dealer *dealer, uint32_t from, uint32_t to, Cell *door) {
    const Board *board = dealer->board;
    for (uint32_t i = 0; !board->perfect && i < MIN(to - from, DOOR_TRIES); i++) {
        const Cell *at = &dealer->route[from + i * MAX(1, (to - from) / DOOR_TRIES)];
        *door = *at;
        if (!dealer_bfs(dealer, (BfsQuery){at[-1], door, 1, at[1]})) return false;
        if (dealer->distances.steps[at[1]] == UNREACHED) return true;
    }
    *door = dealer->route[from];
    return true;
}

/* Each key lies where the doors from its own on are not in the way, so every deal can be won. */
static bool deal(Dealer *dealer) {
    const Board *board = dealer->board;
    const uint32_t keys = (uint32_t)board->rules.strength[RULE_KEYS],
                   stretch = dealer->route_length / (keys + 1);
    Cell doors[MAX_KEYS] = {NO_CELL};
    if (dealer->route_length < 2 * keys + 2)
        return fail_as(ERROR_NOT_FOUND, dealer->error, "the maze is too small for that many keys");
    for (uint32_t i = 0; i < keys; i++)
        if (!choose_door(dealer, (i + 1) * stretch, (i + 2) * stretch - 1, &doors[i]) ||
            !dealer_place(dealer, (Piece){&DOOR_PIECE, (int)i, doors[i]}))
            return false;
    for (uint32_t i = 0; i < keys; i++)
        if (!dealer_place_item(dealer, (Piece){&KEY_PIECE, (int)i, NO_CELL},
                               (ItemPlacement){{board->maze.start, doors + i, keys - i, NO_CELL},
                                               i * stretch,
                                               false}))
            return false;
    return true;
}

/* They come in whole sets, from the first id on. */
static bool check(const Board *board, const Piece *piece, Error *error) {
    const Piece needs[] = {
        {piece->kind == &KEY_PIECE ? &DOOR_PIECE : &KEY_PIECE, piece->id, NO_CELL},
        {piece->kind, MAX(piece->id - 1, 0), NO_CELL}};
    for (size_t i = 0; i < COUNT(needs); i++)
        if (!pieces_find(&board->pieces, needs[i].kind, needs[i].id))
            return fail(error, "there is %s, but no %s", piece_name(piece, &board->maze).text,
                        piece_name(&needs[i], NULL).text);
    return true;
}

static bool is_held(const Position *position, int id) {
    return position->held >> id & 1;
}

static Events blocks(const Board *board, const Position *position, const Piece *piece) {
    (void)board;
    return piece->kind == &DOOR_PIECE && !is_held(position, piece->id) ? EV_LOCKED : 0;
}

static Events enter(const Board *board, Position *position, const Piece *piece) {
    (void)board;
    if (piece->kind != &KEY_PIECE || is_held(position, piece->id)) return 0;
    position->held |= (uint16_t)(1U << piece->id);
    return EV_KEY;
}

static Piece become(const Board *board, const Position *position, Piece piece) {
    (void)board;
    if (is_held(position, piece.id)) piece.cell = NO_CELL;
    return piece;
}

static void tally(const Board *board, const Position *position, char *text, size_t size) {
    print_more(text, size, "Keys ");
    for (int id = 0; id < board->rules.strength[RULE_KEYS]; id++)
        print_more(text, size, "%c", is_held(position, id) ? KEY_PIECE.letters[id] : '-');
}

const Rule KEYS_RULE = {
    .name = "keys",
    .label = "Keys",
    .help = "Lettered keys, and the doors that they open.",
    .legend = "a and A\ta key, and the door that it opens",
    .default_strength = 2,
    .min = 1,
    .max = MAX_KEYS,
    .menu_step = 1,
    .menu_steps = MAX_KEYS,
    .traits = RULE_AFFECTS_ROUTE | RULE_COUNTS_PIECES | RULE_NEEDS_SPACE,
    .pieces = {&KEY_PIECE, &DOOR_PIECE},
    .deal = deal,
    .check_piece = check,
    .blocks = blocks,
    .on_enter = enter,
    .piece_now = become,
    .print_status = tally,
};
