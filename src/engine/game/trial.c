#include <mazeplay/engine/game/trial.h>

Position trial_position(const Trial *trial, const Game *game) {
    if (trial->count) return trial->moves[trial->count - 1].after;
    Position start = game->now;
    if (!game_sees(game, start.hunter)) start.hunter = NO_CELL;
    return start;
}

/* Whether the player has seen each cell that a move could enter. */
static bool way_is_known(const Game *game, const Position *from, Direction direction) {
    const Board *board = &game->board;
    for (Cell cell = from->player; maze_is_open(&board->maze, cell, direction);) {
        cell = maze_next(&board->maze, cell, direction);
        if (!game_knows(game, cell)) return false;
        const Piece *piece = pieces_at(&board->pieces, cell);
        if (cell == from->hunter) break;
        if (piece_is(piece, PIECE_TWINNED))
            return game_knows(game, pieces_twin(&board->pieces, piece)->cell);
        if (!piece_is(piece, PIECE_GOES_STRAIGHT)) break;
    }
    return true;
}

/* The next cell, unless the player knows that there is no way to it. */
static Cell possible_step(const Game *game, Cell cell, Direction direction) {
    const Maze *maze = &game->board.maze;
    if (maze_is_square(maze) ? !maze_contains(maze, place_beside(maze_place(maze, cell), direction))
                             : !maze_has_neighbour(maze, cell, direction))
        return NO_CELL;
    const Cell next = maze_next(maze, cell, direction);
    const bool seen = game_knows(game, cell) || game_knows(game, next);
    return !seen || maze_is_open(maze, cell, direction) ? next : NO_CELL;
}

/* Whether every shortest way between two cells lies in known cells, even if the fog should hide no
 * wall at all. */
static bool shortest_ways_are_known(const Game *game, Cell from, Cell to) {
    const Maze *maze = &game->board.maze;
    /* Only its arrays are used: distances_bfs would follow the real walls. */
    Distances search;
    Error ignored;
    const bool ok = distances_init(&search, maze, &ignored);
    uint8_t *through_fog = search.entry;
    for (Cell cell = 0; ok && cell < maze->size; cell++) {
        search.steps[cell] = cell == from ? 0 : UNREACHED;
        through_fog[cell] = !game_knows(game, cell);
    }
    if (ok) search.order[0] = from;
    for (uint32_t i = 0, count = 1; ok && i < count; i++)
        for (Direction way = NORTH; way < WAIT; way++) {
            const Cell cell = search.order[i], next = possible_step(game, cell, way);
            if (next == NO_CELL || search.steps[next] <= search.steps[cell]) continue;
            if (search.steps[next] == UNREACHED) search.order[count++] = next;
            search.steps[next] = search.steps[cell] + 1;
            through_fog[next] |= through_fog[cell];
        }
    const bool known = ok && search.steps[to] != UNREACHED && !through_fog[to];
    distances_free(&search);
    return known;
}

/* Whether the player can work out the hunter's answer to a move. */
static bool hunter_move_is_known(const Game *game, const TriedMove *move) {
    const Board *board = &game->board;
    const Cell hunter = move->before.hunter, target = board_hunter_target(board, &move->after);
    if (!board->foggy || hunter == NO_CELL || move->after.outcome == WON ||
        move->after.player == hunter)
        return true;
    if (board->rules.strength[RULE_BULL])
        return game_knows(game, hunter) && game_knows(game, board_bull_step(board, hunter, target));
    return board_minotaur_rests_next(board, &move->before) ||
           shortest_ways_are_known(game, target, hunter);
}

static TryResult foresee(const Trial *trial, const Game *game, TriedMove *move) {
    const Board *board = &game->board;
    if (move->before.outcome != PLAYING) return TRY_GAME_OVER;
    if (trial->count == MAX_TRIED_MOVES) return TRY_TOO_MANY;
    if (trial->count && board->rules.strength[RULE_SHIFT]) return TRY_WALLS_SHIFT;
    if (!way_is_known(game, &move->before, move->direction)) return TRY_UNSEEN;
    move->events = board_move(board, &move->after, move->direction);
    if (move->events & EV_BLOCKED) return TRY_BLOCKED;
    if (!hunter_move_is_known(game, move)) {
        move->after = move->before;
        move->after.hunter = NO_CELL;
        move->events = board_move(board, &move->after, move->direction);
    }
    return TRIED;
}

bool trial_add(Trial *trial, const Game *game, Direction direction) {
    const Position from = trial_position(trial, game);
    TriedMove *move = &trial->moves[trial->count];
    *move = (TriedMove){.direction = direction, .before = from, .after = from};
    move->result = foresee(trial, game, move);
    trial->refused = move->result != TRIED;
    trial->count += !trial->refused;
    return !trial->refused;
}

void trial_undo(Trial *trial) {
    trial->count = MAX(trial->count - 1, 0);
    trial->refused = false;
}

const TriedMove *trial_latest(const Trial *trial) {
    const int asked = trial->count + trial->refused;
    return asked ? &trial->moves[asked - 1] : NULL;
}

const Piece *known_piece_at(const Game *game, const Position *position, Cell cell) {
    const Piece *piece = board_piece_at(&game->board, position, cell);
    const bool known = game_knows(game, cell) || game->notes[cell] & NOTE_PIECE_SHOWN;
    return known && !piece_is(piece, PIECE_HUNTER) ? piece : NULL;
}

bool is_linked_to(const Game *game, const Position *position, Cell cell, const Piece *other) {
    const Piece *piece = known_piece_at(game, position, cell);
    if (!piece || piece == other || piece->kind->rule != other->kind->rule ||
        known_piece_at(game, position, other->cell) != other)
        return false;
    if (piece->kind->rule == RULE_LEVERS) return piece->kind != other->kind;
    return kind_has_ids(piece->kind) && piece->id == other->id;
}

Direction direction_into(const Game *game, const Position *position, Cell cell) {
    const Maze *maze = &game->board.maze;
    for (Direction way = NORTH; way < WAIT; way++)
        if (maze_next(maze, position->player, way) == cell && cell != position->player &&
            (way < maze_side_count(maze) || maze_is_open(maze, position->player, way)))
            return way;
    return WAIT;
}
