/* Which dead ends the player can tell to be empty: those that have been seen to their ends, and
 * with chalk the short ones. Where something hunts, none is worthless. */
#include "internal.h"

#include <mazeplay/base/bits.h>

#include <string.h>

enum { LARGEST_DEPTH = 1024 };

static bool holds_something(const Game *game, Cell cell) {
    const Maze *maze = &game->board.maze;
    return cell == game->now.player || maze_is_goal(maze, cell) ||
           (maze->cells[cell] & CELL_EXITS) > CELL_SIDES ||
           board_piece_at(&game->board, &game->now, cell);
}

/* Fills dead ends in from their tips, through cells that are known or marked already, and through
 * any while the dead end has at most `unseen` cells. */
static void fill(Game *game, int unseen, uint8_t note) {
    const Maze *maze = &game->board.maze;
    uint8_t exits[LARGEST_DEPTH];
    uint16_t behind[LARGEST_DEPTH] = {0};
    memcpy(exits, maze->cells, maze->size);
    for (Cell first = 0; first < maze->size; first++)
        for (Cell cell = first;;) {
            const unsigned open = exits[cell] & CELL_EXITS;
            const bool told =
                unseen ? behind[cell] < unseen : game->notes[cell] & (NOTE_SEEN | NOTE_CHALKED);
            if (!open || open & (open - 1) || !told || holds_something(game, cell)) break;
            const unsigned way = lowest_bit(open);
            const Cell next = cell + maze->step[way];
            /* The only way to turn on a bridge, or to enter a portal again, may be from here. */
            if (piece_is(pieces_at(&game->board.pieces, next), PIECE_GOES_STRAIGHT | PIECE_TWINNED))
                break;
            game->notes[cell] |= note;
            exits[cell] = 0;
            exits[next] &= (uint8_t)~side_bit(opposite(way));
            behind[next] = (uint16_t)(behind[next] + behind[cell] + 1);
            cell = next;
        }
}

void mark_dead_ends(Descent *descent) {
    Game *game = descent->game;
    const Board *board = &game->board;
    if (!board->foggy || board->dynamic || board->maze.size > LARGEST_DEPTH) return;
    for (Cell cell = 0; cell < board->maze.size; cell++)
        game->notes[cell] &= (uint8_t) ~(NOTE_EMPTY_BRANCH | NOTE_CHALKED);
    if (gift_power(descent, GIFT_CHALK)) fill(game, gift_power(descent, GIFT_CHALK), NOTE_CHALKED);
    fill(game, 0, NOTE_EMPTY_BRANCH);
    for (Cell cell = 0; cell < board->maze.size; cell++)
        if (!game_knows(game, cell))
            game->notes[cell] &= (uint8_t) ~(NOTE_EMPTY_BRANCH | NOTE_CHALKED);
}
