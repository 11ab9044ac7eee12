/* What one move does, put together from the rules that are on. */
#include <mazeplay/engine/rules.h>

bool board_exit_is_open(const Board *board, const Position *position) {
    for (const Rule *const *rule = board->active; *rule; rule++)
        if ((*rule)->shuts_exit && (*rule)->shuts_exit(board, position)) return false;
    return true;
}

const Piece *board_hunter(const Board *board) {
    for (size_t i = 0; i < board->pieces.count; i++)
        if (piece_is(&board->pieces.list[i], PIECE_HUNTER)) return &board->pieces.list[i];
    return NULL;
}

Position board_start(const Board *board) {
    const Piece *hunter = board_hunter(board);
    Position start = {.player = board->maze.start, .hunter = hunter ? hunter->cell : NO_CELL};
    if (maze_is_goal(&board->maze, start.player) && board_exit_is_open(board, &start))
        start.outcome = WON;
    return start;
}

static const Rule *rule_of(const Board *board, const Piece *piece) {
    static const Rule none;
    return piece ? board->table[piece->kind->rule] : &none;
}

Events board_blocks(const Board *board, const Position *position, Cell cell) {
    const Piece *piece = pieces_at(&board->pieces, cell);
    const Rule *rule = rule_of(board, piece);
    return rule->blocks ? rule->blocks(board, position, piece) : 0;
}

static Events catch_player(Position *position) {
    if (position->player != position->hunter) return 0;
    position->outcome = CAUGHT;
    return EV_CAUGHT;
}

/* Only the last cell of a move can change what blocks, so the end of a slide is found before any
 * hook runs. */
static Events move_player(const Board *board, Position *position, Direction direction) {
    const Maze *maze = &board->maze;
    const Pieces *pieces = &board->pieces;
    /* Only a square maze has pieces that carry a move on, so one step serves for all of it. */
    const uint32_t step = maze_next(maze, position->player, direction) - position->player;
    Cell cell = position->player, end = cell + step;
    Events events = board_blocks(board, position, end);
    if (events) return events | EV_BLOCKED;
    while (piece_is(pieces_at(pieces, end), PIECE_GOES_STRAIGHT) &&
           maze_is_open(maze, end, direction) && !board_blocks(board, position, end + step))
        end += step;
    if (piece_is(pieces_at(pieces, end), PIECE_NO_STOP)) return EV_BARRED | EV_BLOCKED;
    const Piece *piece = pieces_at(pieces, cell);
    if (rule_of(board, piece)->on_leave)
        events = rule_of(board, piece)->on_leave(board, position, piece);
    do {
        piece = pieces_at(pieces, position->player = cell += step);
        const Rule *rule = rule_of(board, piece);
        events |= rule->enter_events;
        if (rule->on_enter) events |= rule->on_enter(board, position, piece);
    } while (cell != end && cell != position->hunter);
    return events | EV_MOVED | catch_player(position);
}

static Events try_exit(const Board *board, Position *position) {
    if (!board_exit_is_open(board, position)) return EV_EXIT_SHUT;
    position->outcome = WON;
    return EV_WON;
}

Events board_move(const Board *board, Position *position, Direction direction) {
    const bool possible = direction == WAIT
                              ? board->dynamic
                              : maze_is_open(&board->maze, position->player, direction);
    if (position->outcome != PLAYING || !possible) return EV_BLOCKED;
    Events events = direction == WAIT ? EV_WAITED : move_player(board, position, direction);
    if (events & EV_BLOCKED) return events;
    position->steps++;
    if (position->outcome == PLAYING && maze_is_goal(&board->maze, position->player))
        events |= try_exit(board, position);
    if (position->outcome != PLAYING || position->hunter == NO_CELL) return events;
    for (const Rule *const *rule = board->active; *rule; rule++)
        if ((*rule)->move_hunter) events |= (*rule)->move_hunter(board, position);
    return events | catch_player(position);
}

uint32_t board_move_length(const Board *board, Cell from, Direction direction, Cell to) {
    uint32_t cells = direction != WAIT;
    if (!maze_is_square(&board->maze)) return cells;
    for (Cell cell = from + board->maze.step[direction];
         cells && cell != to && piece_is(pieces_at(&board->pieces, cell), PIECE_GOES_STRAIGHT);
         cell += board->maze.step[direction])
        cells++;
    return cells;
}

bool board_expand_route(const Board *board, const Route *moves, Route *path, Error *error) {
    Position position = board_start(board);
    bool ok = true;
    for (size_t i = 0; ok && i < moves->length; i++) {
        const Direction way = moves->moves[i];
        const Cell from = position.player;
        /* Only in a puzzle can a move be more than one cell. Other moves are not replayed here,
         * since they may need the walls of another turn. */
        const Events events = board->puzzle ? board_move(board, &position, way) : 0;
        uint32_t cells =
            board->puzzle ? board_move_length(board, from, way, position.player) : way != WAIT;
        while (ok && cells--) ok = route_add(path, way, error);
        if (events & EV_JUMPED) ok = ok && route_add(path, (Direction)JUMP, error);
    }
    return ok;
}

bool board_set_turn(Board *board, uint32_t turn, Error *error) {
    for (const Rule *const *rule = board->active; *rule; rule++)
        if ((*rule)->set_turn && !(*rule)->set_turn(board, turn, error)) return false;
    board->turn = turn;
    return true;
}

void board_rewind(Board *board, uint32_t turn) {
    Error ignored;
    board_set_turn(board, turn, &ignored);
}
