/* The players of a server, each identified by a public key. */
#ifndef MAZEPLAY_STORE_PLAYERS_H
#define MAZEPLAY_STORE_PLAYERS_H

#include <mazeplay/store.h>

/* Looks up a key. If it is known, the store reads and writes as that player from now on. If not,
 * `name` is left empty. */
bool store_sign_in(Store *store, const char *key, char name[NAME_SIZE], Text *settings,
                   Error *error);
/* `address` is the client's, as text. It limits how many new players one address may add in an
 * hour. */
bool store_register(Store *store, const char *key, const char *name, const char *address,
                    Error *error);
/* Looks up a name, ignoring case, and fails with ERROR_NOT_FOUND if nobody has it. `spelling` gets
 * the name as the player writes it. */
bool store_find_player(Store *store, const char *name, int64_t *player, char spelling[NAME_SIZE],
                       Error *error);
/* The player that the store acts for, or 0. */
int64_t store_player_id(const Store *store);
void store_save_settings(Store *store, const Text *settings);
bool store_remove_player(Store *store, const char *name, Error *error);

/* A 24-bit hash of an IPv4 address, or of the /64 network of an IPv6 address. */
uint32_t address_hash(const char *address);

#endif
