/* What the organiser of a server can do to its players. These find banned players too. */
#ifndef MAZEPLAY_STORE_MODERATION_H
#define MAZEPLAY_STORE_MODERATION_H

#include <mazeplay/store.h>

typedef struct {
    int64_t id; /* 0 for a name that is reserved, and is nobody's */
    char name[NAME_SIZE];
    bool banned;
    int keys;
    char last_played[12]; /* a date, or empty */
} PlayerInfo;

typedef void PlayerVisitor(void *context, const PlayerInfo *player);
/* By name, and with the reserved names. */
bool store_players(Store *store, PlayerVisitor *visit, void *context, Error *error);
/* Ignores case. `or_reserved` also takes a name that is nobody's. */
bool store_player_info(Store *store, const char *name, bool or_reserved, PlayerInfo *player,
                       Error *error);

/* The player's keys are refused and their name is reserved. Others see BANNED_PREFIX and a
 * number in its place. */
bool store_ban(Store *store, const char *name, Error *error);
/* Undoes that, or frees a name that is reserved. */
bool store_unban(Store *store, const char *name, Error *error);
/* Reserves the old name, so that nobody takes it back. The new one may be a reserved one. */
bool store_force_rename(Store *store, const char *old_name, const char *typed, char name[NAME_SIZE],
                        Error *error);

#endif
