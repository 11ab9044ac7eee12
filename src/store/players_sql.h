/* What the files about players share. Their tables are:
 *
 *   players          `name` is what others see, which during a ban is not the player's own.
 *                    `named_at` is when it last changed.
 *   reserved_names   the own name of a banned `player`, or with a player of 0 a name that the
 *                    organiser has taken away
 *   player_keys      a key's latest row says whose it is, and an earlier one who gets it back
 *   link_codes       at most one for each player
 *   attempts         recent renames and wrong link codes, which are limited */
#ifndef STORE_PLAYERS_SQL_H
#define STORE_PLAYERS_SQL_H

#include "database.h"

/* The player of the key ?1, or NULL. */
#define PLAYER_OF_KEY "(SELECT player FROM player_keys WHERE key = ?1 ORDER BY id DESC LIMIT 1)"
/* The condition for a row `own` of player_keys that counts. */
#define IS_CURRENT_KEY "NOT EXISTS (SELECT 1 FROM player_keys WHERE key = own.key AND id > own.id)"
/* For a row of `players`. */
#define OWN_NAME "coalesce((SELECT name FROM reserved_names WHERE player = players.id), name)"

/* Begins a transaction on `store->reader` for which a player waits. */
bool player_write_begin(Store *store, Error *error);
/* Fails if the player has been removed or banned since they signed in. */
bool player_may_write(sqlite3 *database, int64_t player, Error *error);
/* Changes the name that others see, in stored races too. Call it inside a transaction. */
bool player_set_name(sqlite3 *database, int64_t player, const char *name, Error *error);

/* A name that a player wants. Comparing it with all others takes time, so name_claim_begin does
 * that before the write lock is taken, and name_claim_confirm repeats it only for the newest. */
typedef struct {
    int64_t player; /* 0 for a new one */
    bool by_organiser;
    char name[NAME_SIZE];
    int64_t checked_at;
} NameClaim;
bool name_claim_begin(sqlite3 *database, NameClaim *claim, const char *typed, Error *error);
bool name_claim_confirm(sqlite3 *database, const NameClaim *claim, Error *error);
/* Finds `name`, ignoring case, among the rows (id, name) that `names` selects. */
bool name_look_up(sqlite3 *database, const char *names, const char *name, int64_t *id,
                  char spelling[NAME_SIZE], Error *error);

typedef struct {
    const char *kind;
    int64_t who;
    int most, seconds;
    const char *refusal;
} AttemptLimit;
/* Fails with the refusal if the limit has been reached. */
bool attempt_allowed(sqlite3 *database, const AttemptLimit *limit, Error *error);
bool attempt_count(sqlite3 *database, const AttemptLimit *limit, Error *error);

#endif
