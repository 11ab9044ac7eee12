/* A player's public keys, and the codes that link another to them. A key is "TYPE BASE64". */
#ifndef MAZEPLAY_STORE_KEYS_H
#define MAZEPLAY_STORE_KEYS_H

#include <mazeplay/store.h>

enum { KEYS_PER_PLAYER = 8, LINK_CODE_MINUTES = 10 };
/* The wrong codes that may be tried. Keys cost nothing to make, so addresses count too. One address
 * cannot use up the server's share, and the limits that others share last only a minute. */
enum {
    GUESSES_PER_KEY = 5, /* in LINK_CODE_MINUTES */
    GUESSES_PER_ADDRESS_MINUTE = 30,
    GUESSES_PER_SERVER_MINUTE = 120
};

typedef struct {
    char text[10]; /* "7KQM-2XPD" */
} LinkCode;
/* Whether a text has the form of one. */
bool is_link_code(const char *text);
/* Makes a code for the player who is signed in. It replaces their last one. */
bool store_make_link_code(Store *store, LinkCode *code, Error *error);
/* Gives `key` to the player whose code this is. If it was the only key of another player, that one
 * gets it back when it is unlinked, so nobody's progress is ever out of reach. */
bool store_link(Store *store, const char *key, const char *typed, const char *address,
                Error *error);

typedef struct {
    int64_t id;
    int64_t added_at;     /* in Unix seconds; 0 if that is unknown */
    char type[40];        /* "ssh-ed25519" */
    char fingerprint[52]; /* as ssh-keygen -l shows it */
    bool in_use;
    char former_player[NAME_SIZE]; /* who would get it back; empty for nobody */
} PlayerKey;
typedef struct {
    PlayerKey keys[KEYS_PER_PLAYER];
    int count;
} KeyList;
/* The keys of the player who is signed in, the oldest first. */
bool store_keys(Store *store, const char *key_in_use, KeyList *list, Error *error);
/* Removes one of them, but never the last, and appends it to `key`. */
bool store_unlink(Store *store, int64_t id, Text *key, Error *error);

#endif
