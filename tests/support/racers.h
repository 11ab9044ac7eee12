/* Helpers for terminal tests in which a player is in a race. */
#ifndef TESTS_RACERS_H
#define TESTS_RACERS_H

#include "player.h"

/* Waits for a text on one player's screen, and keeps reading the output of the others. */
void await_among(Player *const *players, size_t count, size_t which, const char *text);
/* The steps that the standings show after a name; -1 if they show none. */
int steps_shown(Player *player, const char *name);
void await_rival_steps(Player *player, const char *name, int steps);
/* Like walk, but slow enough that the run does not count as rushed. */
void walk_by_hand(Player *player, const char *letters);

#endif
