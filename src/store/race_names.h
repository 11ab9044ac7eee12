/* Keeps the names in stored races up to date. A race's record holds its racers' names as text, and
 * `entries` says in which races a player's name is. */
#ifndef STORE_RACE_NAMES_H
#define STORE_RACE_NAMES_H

#include "sql.h"

#include <mazeplay/engine/race/record.h>

/* Call these two inside the transaction that renames or removes the player, before or after the
 * row of `players` changes. A removed player stays in the others' races, with a blank name. */
bool races_rename_player(sqlite3 *database, int64_t player, const char *old_name,
                         const char *new_name, Error *error);
bool races_remove_player(sqlite3 *database, int64_t player, const char *name, Error *error);

/* Gives a race that is about to be stored the names that its players have now. `owners` gets, for
 * each slot, the player whose name that is, or NO_PLAYER. */
bool race_update_names(sqlite3 *database, RaceRecord *record, int64_t owners[RACE_SLOTS],
                       Error *error);
/* Writes the columns of a row of `races` that depend on its names. */
bool race_write_record(sqlite3 *database, int64_t id, const RaceRecord *record, Error *error);

#endif
