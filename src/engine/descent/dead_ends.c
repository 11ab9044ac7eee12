/* Marks the dead ends that the player knows to be empty: those that were seen to their tips, and
 * with the chalk all short ones. Nothing is marked if a hunter or the walls move, since a dead end
 * can then be useful. */
#include "internal.h"

#include <mazeplay/base/bits.h>

#include <string.h>

enum { MAX_DEPTH_CELLS = 1024 };

static bool holds_something(const Game *game, Cell cell) {
    const Maze *maze = &game->board.maze;
    return cell == game->now.player || maze_is_goal(maze, cell) || has_stairs(maze, cell) ||
           board_piece_at(&game->board, &game->now, cell);
}

/* Fills dead ends from their tips inwards, and sets `note` on each filled cell. With a `max_length`
 * of 0 it fills only cells that are seen or chalked. Otherwise it fills any cells, up to that many
 * for a dead end. */
static void fill_dead_ends(Game *game, int max_length, uint8_t note) {
    const Maze *maze = &game->board.maze;
    uint8_t exits[MAX_DEPTH_CELLS];
    uint16_t filled_behind[MAX_DEPTH_CELLS] = {0};
    memcpy(exits, maze->cells, maze->size);
    for (Cell first = 0; first < maze->size; first++)
        for (Cell cell = first;;) {
            const unsigned open = exits[cell] & CELL_EXITS;
            const bool eligible = max_length ? filled_behind[cell] < max_length
                                             : game->notes[cell] & (NOTE_SEEN | NOTE_CHALKED);
            if (!open || has_several_bits(open) || !eligible || holds_something(game, cell)) break;
            const unsigned direction = lowest_bit(open);
            const Cell next = cell + maze->step[direction];
            /* This dead end may be the only place to turn round after a bridge, or to enter a
             * portal again. */
            if (piece_is(pieces_at(&game->board.pieces, next), PIECE_GOES_STRAIGHT | PIECE_TWINNED))
                break;
            game->notes[cell] |= note;
            exits[cell] = 0;
            exits[next] &= (uint8_t)~side_bit(opposite(direction));
            filled_behind[next] = (uint16_t)(filled_behind[next] + filled_behind[cell] + 1);
            cell = next;
        }
}

void mark_dead_ends(Descent *descent) {
    Game *game = descent->game;
    const Board *board = &game->board;
    if (!board->foggy || board->dynamic || board->maze.size > MAX_DEPTH_CELLS) return;
    for (Cell cell = 0; cell < board->maze.size; cell++)
        game->notes[cell] &= (uint8_t) ~(NOTE_EMPTY_BRANCH | NOTE_CHALKED);
    if (gift_power(descent, GIFT_CHALK))
        fill_dead_ends(game, gift_power(descent, GIFT_CHALK), NOTE_CHALKED);
    fill_dead_ends(game, 0, NOTE_EMPTY_BRANCH);
    for (Cell cell = 0; cell < board->maze.size; cell++)
        if (!game_knows(game, cell))
            game->notes[cell] &= (uint8_t) ~(NOTE_EMPTY_BRANCH | NOTE_CHALKED);
}
