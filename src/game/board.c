/* What one move does. */
#include "board.h"

Position board_start(const Board *board) {
    const bool there = maze_is_goal(&board->maze, board->maze.start) && !board->rules.gems;
    return (Position){board->maze.start, board->lair, 0, 0, there ? WON : PLAYING};
}

int board_gems_left(const Board *board, unsigned held) {
    int left = 0;
    for (int i = board->rules.keys; i < board_item_count(board); i++) left += !(held >> i & 1);
    return left;
}

int board_locked_door(const Board *board, unsigned held, Cell cell) {
    for (int i = 0; i < board->rules.keys; i++)
        if (board->doors[i] == cell && !(held >> i & 1)) return i;
    return -1;
}

/* A slow one rests every second turn, a steady one every third, a fast one every fourth. */
bool board_minotaur_rests_next(const Board *board, const Position *position) {
    return position->steps % (uint32_t)(board->rules.minotaur + 1) == 0;
}

bool board_move(const Board *board, Position *position, Direction direction) {
    const Cell next = position->player + board->maze.step[direction];
    const bool possible = direction == WAIT
                              ? rules_lively(&board->rules)
                              : maze_is_open(&board->maze, position->player, direction);
    if (position->outcome != PLAYING || !possible ||
        board_locked_door(board, position->held, next) >= 0)
        return false;
    const bool minotaur_moves = !board_minotaur_rests_next(board, position);
    position->player = next;
    position->steps++;
    for (int i = 0; i < board_item_count(board); i++)
        if (board->items[i] == next) position->held |= (uint16_t)(1U << i);
    if (next != position->minotaur) {
        if (maze_is_goal(&board->maze, next) && !board_gems_left(board, position->held))
            position->outcome = WON;
        else if (minotaur_moves) position->minotaur = chase_step(board, position->minotaur, next);
    }
    if (next == position->minotaur) position->outcome = CAUGHT;
    return true;
}

void board_free(Board *board) {
    maze_free(&board->maze);
    shift_free(board->shift);
    chase_free(board->chase);
    tour_free(board->tour);
}
