/* For a player who is in a race. */
#ifndef TESTS_RACERS_H
#define TESTS_RACERS_H

#include "player.h"

/* Waits for a text on one screen, while the others go on being read. */
void await_among(Player *const *players, size_t count, size_t which, const char *text);
/* The steps that the standings show after a name; -1 if they show none. */
int steps_shown(Player *player, const char *name);
void await_rival_steps(Player *player, const char *name, int steps);
/* Like walk, with the time between keys that a quick hand needs. */
void walk_by_hand(Player *player, const char *letters);

#endif
