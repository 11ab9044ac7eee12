/* What a look tells, in the same words on the screen and in lines: what is in a cell and what it
 * does, and what a move would do. `position` is that of a trial, which leaves out what fog hides.
 */
#ifndef MAZEPLAY_MODES_LOOK_H
#define MAZEPLAY_MODES_LOOK_H

#include <mazeplay/engine/game/trial.h>

typedef struct {
    char text[400];
} LookText;

/* "3 east, 1 north", or "here". */
LookText offset_text(const Maze *maze, Cell from, Cell to);
/* "key a", "a gem" or "the minotaur". */
LookText piece_text(const Board *board, const Position *position, const Piece *piece);

/* Empty for bare floor. */
LookText cell_text(const Game *game, const Position *position, Cell cell);
#define BARE_FLOOR_TEXT "Bare floor."
/* "East: you would slide 3 cells, up to a wall. The bull would go 2 west." */
LookText tried_move_text(const Game *game, const TriedMove *move);

/* Whether the moves would burn all the oil that a BoardView's torch has now, short of the goal. */
bool outlasts_torch(const Trial *trial, int torch_steps);
#define TORCH_OUT_TEXT "Without more oil, the torch would go out."

#endif
