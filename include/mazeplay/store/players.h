/* The players of a server, each known by a public key. */
#ifndef MAZEPLAY_STORE_PLAYERS_H
#define MAZEPLAY_STORE_PLAYERS_H

#include <mazeplay/store.h>

/* Leaves `name` empty if the key is new. From here on the store serves this player. */
bool store_sign_in(Store *store, const char *key, char name[NAME_SIZE], Text *settings,
                   Error *error);
/* `address` is the client's, as text: only so many new players may come from one in an hour. */
bool store_register(Store *store, const char *key, const char *name, const char *address,
                    Error *error);
void store_save_settings(Store *store, const Text *settings);
bool store_remove_player(Store *store, const char *name, Error *error);

/* 24 bits that are the same for one IPv4 address, or for one IPv6 network. */
uint32_t address_hash(const char *address);

#endif
