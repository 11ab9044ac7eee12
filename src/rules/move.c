/* What one move does, put together from the rules that are on. */
#include <mazeplay/rules.h>

bool board_exit_is_open(const Board *board, const Position *position) {
    for (const Rule *const *rule = board->active; *rule; rule++)
        if ((*rule)->shuts_exit && (*rule)->shuts_exit(board, position)) return false;
    return true;
}

Position board_start(const Board *board) {
    Position start = {.player = board->maze.start};
    for (const Rule *const *rule = board->active; *rule; rule++)
        if ((*rule)->begin) (*rule)->begin(board, &start);
    if (maze_is_goal(&board->maze, start.player) && board_exit_is_open(board, &start))
        start.outcome = WON;
    return start;
}

Events board_blocks(const Board *board, const Position *position, Cell cell) {
    const Piece *piece = pieces_at(&board->pieces, cell);
    Events events = 0;
    for (const Rule *const *rule = board->active; *rule; rule++)
        if ((*rule)->blocks) events |= (*rule)->blocks(board, position, piece);
    return events;
}

static Events arrive(const Board *board, Position *position) {
    const Piece *piece = pieces_at(&board->pieces, position->player);
    Events events = 0;
    for (const Rule *const *rule = board->active; *rule; rule++)
        if ((*rule)->enter) events |= (*rule)->enter(board, position, piece);
    if (position->outcome != PLAYING || !maze_is_goal(&board->maze, position->player))
        return events;
    if (!board_exit_is_open(board, position)) return events | EV_EXIT_SHUT;
    position->outcome = WON;
    return events | EV_WON;
}

Events board_move(const Board *board, Position *position, Direction direction) {
    const Cell next = position->player + board->maze.step[direction];
    const bool possible =
        direction == WAIT ? board->lively : maze_is_open(&board->maze, position->player, direction);
    if (position->outcome != PLAYING || !possible) return EV_BLOCKED;
    Events events = board_blocks(board, position, next);
    if (events) return events | EV_BLOCKED;
    position->player = next;
    position->steps++;
    events = (direction == WAIT ? EV_WAITED : EV_MOVED) | arrive(board, position);
    for (const Rule *const *rule = board->active; *rule && position->outcome == PLAYING; rule++)
        if ((*rule)->respond) events |= (*rule)->respond(board, position);
    return events;
}

bool board_set_turn(Board *board, uint32_t turn, Error *error) {
    for (const Rule *const *rule = board->active; *rule; rule++)
        if ((*rule)->set_turn && !(*rule)->set_turn(board, turn, error)) return false;
    board->turn = turn;
    return true;
}

void board_back_to(Board *board, uint32_t turn) {
    Error never;
    board_set_turn(board, turn, &never);
}
