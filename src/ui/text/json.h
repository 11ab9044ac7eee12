/* The parts of a JSON object, in the order in which they come. */
#ifndef LINES_JSON_H
#define LINES_JSON_H

#include "reply.h"

/* Begins the object, and leaves the list of events open. Returns the `comma` for put_listed. */
const char *put_events(const Reply *reply);
/* One string of a list. `*comma` is empty before the first. */
void put_listed(const char **comma, const char *text);
/* Closes that list. */
void put_state(const Game *game, const char *outcome);
void put_member(const char *name, const char *text);
/* The common commands, and these. */
void put_help(const VerbInfo *others, size_t count);
/* The board as it stands, as far as the player knows it; with `nameless`, without its code. */
void put_board(Dialogue *dialogue, const Game *game, bool nameless);
/* With any notice. */
void end_object(Dialogue *dialogue);

#endif
