/* What the files about published boards share, and what they do for the rest of the store.
 *
 * The columns of `boards` that need a word:
 *   state    0 while it is published, 1 once it is withdrawn, and 2 once it is hidden
 *   turn     its place in the order of publication
 *   layout   a hash of its walls, ends and pieces
 *
 * Its results are the rows of `bests` whose kind is 'board' and whose entry is its id as text. */
#ifndef STORE_PUBLISHED_SQL_H
#define STORE_PUBLISHED_SQL_H

#include "sql.h"

#define STATE_PUBLISHED "0"
#define STATE_WITHDRAWN "1"
#define STATE_HIDDEN "2"

#define BANNED_PLAYERS "(SELECT id FROM players WHERE banned)"
/* The condition for a row of `boards` that players can see. */
#define IS_LISTED "state = " STATE_PUBLISHED " AND author NOT IN " BANNED_PLAYERS

#define NO_SUCH_BOARD "There is no board %d."

/* Deletes a player's boards and likes. Call it inside the transaction that removes the player. */
bool published_remove_player(sqlite3 *database, int64_t player, Error *error);

#endif
