/* Players with a person's pace and sight, for measuring levels and deals. They share only the move
 * with the game's own walker and planners. */
#ifndef TESTS_BOTS_H
#define TESTS_BOTS_H

#include "check.h"

enum { KEY_MS = 200 };

/* Each plays a game from its start until it ends or the bot gives up, and returns the milliseconds
 * that this took, with any thought before the first move. */
typedef uint32_t Bot(Game *game);

/* Heads for the nearest key, gem or open exit by the walls that it knows and what blocks now. In
 * fog it hopes that the unseen is open, and explores when nothing else is left. */
Bot plain_bot;
/* Thinks through fifty positions, walks to the most promising, and thinks again; it undoes
 * to go back. In fog and among shifting walls there is nothing to foresee, and it is the plain one,
 * but that after a capture it undoes some steps and tries others. */
Bot careful_bot;
/* Knows the best route. */
Bot perfect_bot;

#endif
