/* Bots that play at a person's pace and see what a person sees, for measuring levels and deals.
 * They share only board_move with the game's own walker and planners. */
#ifndef TESTS_BOTS_H
#define TESTS_BOTS_H

#include "check.h"

enum { KEY_MS = 200 };

/* Each plays a game from its start until it ends or the bot gives up, and returns the milliseconds
 * that this took, with any thought before the first move. */
typedef uint32_t Bot(Game *game);

/* Heads for the nearest key, gem or open exit, going by the walls that it knows and what blocks it
 * now. In fog it assumes that unseen walls are open, and explores when it has no other target. */
Bot plain_bot;
/* Searches fifty positions, walks to the most promising one, and searches again. It goes back by
 * undo. In fog and with shifting walls it cannot look ahead, so it plays as the plain bot does,
 * except that after a capture it undoes some steps and tries others. */
Bot careful_bot;
/* Follows the best route. */
Bot perfect_bot;

#endif
