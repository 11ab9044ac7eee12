/* A door blocks until the key with its id is held. */
#include "dealer.h"

enum { DOOR_TRIES = 16 };

const PieceKind KEY_PIECE = {"key", "abcd", NULL, SHAPE_KEY, PIECE_COLLECTIBLE, RULE_KEYS};
const PieceKind DOOR_PIECE = {"door", "ABCD", NULL, SHAPE_DOOR, PIECE_BARRIER, RULE_KEYS};

/* Chooses a door's cell between two indexes of the route. If the maze has loops, it looks for a
 * cell that the player cannot walk round. Otherwise, or if it finds none, it takes the first. */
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

/* Each key can be reached without passing its own door or a later one, so every deal can be won. */
static bool deal(Dealer *dealer) {
    const Board *board = dealer->board;
    const uint32_t keys = (uint32_t)board->rules.strength[RULE_KEYS],
                   spacing = dealer->route_length / (keys + 1);
    Cell doors[MAX_KEYS] = {NO_CELL};
    if (dealer->route_length < 2 * keys + 2)
        return fail_as(ERROR_UNSUITABLE, dealer->error, "the maze is too small for that many keys");
    for (uint32_t i = 0; i < keys; i++)
        if (!choose_door(dealer, (i + 1) * spacing, (i + 2) * spacing - 1, &doors[i]) ||
            !dealer_place(dealer, (Piece){&DOOR_PIECE, (int)i, doors[i]}))
            return false;
    for (uint32_t i = 0; i < keys; i++) {
        const ItemPlacement placement = {
            .search = {board->maze.start, doors + i, keys - i, NO_CELL},
            .bonus_steps = i * spacing};
        if (!dealer_place_item(dealer, (Piece){&KEY_PIECE, (int)i, NO_CELL}, placement))
            return false;
    }
    return true;
}

/* Each key needs its door and each door its key, and no id may be skipped. */
static bool check_piece(const Board *board, const Piece *piece, Error *error) {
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
    const unsigned open = position->held & ~board->sealed_doors;
    return piece->kind == &DOOR_PIECE && !(open >> piece->id & 1) ? EV_LOCKED : 0;
}

static Events on_enter(const Board *board, Position *position, const Piece *piece) {
    (void)board;
    if (piece->kind != &KEY_PIECE || is_held(position, piece->id)) return 0;
    position->held |= (uint16_t)(1U << piece->id);
    return EV_KEY;
}

static Piece piece_now(const Board *board, const Position *position, Piece piece) {
    (void)board;
    if (is_held(position, piece.id)) piece.cell = NO_CELL;
    return piece;
}

static void print_status(const Board *board, const Position *position, char *text, size_t size) {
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
    STRENGTHS_UP_TO(MAX_KEYS),
    .traits = RULE_AFFECTS_ROUTE | RULE_COUNTS_PIECES | RULE_NEEDS_SPACE,
    .pieces = {&KEY_PIECE, &DOOR_PIECE},
    .deal = deal,
    .check_piece = check_piece,
    .blocks = blocks,
    .on_enter = on_enter,
    .piece_now = piece_now,
    .print_status = print_status,
};
