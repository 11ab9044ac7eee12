/* The players of a server. Each has a name, and is recognised by public keys (store/keys.h). The
 * writes here and in that header bypass the queue, since the player waits for the answer. */
#ifndef MAZEPLAY_STORE_PLAYERS_H
#define MAZEPLAY_STORE_PLAYERS_H

#include <mazeplay/store.h>

enum { RENAMES_PER_DAY = 10 };
/* During a ban, others see this and the player's id in place of the name. No player can choose a
 * name with a space. */
#define BANNED_PREFIX "banned "
#define BANNED_MESSAGE "The organiser has banned you from this server."

/* Looks up a key. If it is known, the store reads and writes as that player from now on. If not,
 * `name` is left empty. For a banned player it gives the name, and fails with BANNED_MESSAGE. */
bool store_sign_in(Store *store, const char *key, char name[NAME_SIZE], Text *settings,
                   Error *error);
/* `address` is the client's, as text. It limits how many new players one address may add in an
 * hour. This and store_rename fail with ERROR_TAKEN if the name is or looks like another player's.
 */
bool store_register(Store *store, const char *key, const char *typed, const char *address,
                    Error *error);
/* Renames the player who is signed in. `name` gets the new name in its normal form. */
bool store_rename(Store *store, const char *typed, char name[NAME_SIZE], Error *error);
/* Looks up a name, ignoring case, and fails with ERROR_NOT_FOUND if nobody has it. `spelling` gets
 * the name as the player writes it. */
bool store_find_player(Store *store, const char *name, int64_t *player, char spelling[NAME_SIZE],
                       Error *error);
void store_save_settings(Store *store, const Text *settings);
/* Deletes all that is the player's, and frees the name. Of a banned player the ban stays. */
bool store_remove_player(Store *store, const char *name, Error *error);

/* A 24-bit hash of an IPv4 address, or of the /64 network of an IPv6 address. */
uint32_t address_hash(const char *address);
/* Deletes the hashes of addresses that no limit counts any longer from a server's database. If that
 * is locked or cannot be written, they are left for the next call. */
void store_expire_addresses(const char *path);

#endif
