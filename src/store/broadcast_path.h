/* What broadcasts.c gives to broadcast_file.c. */
#ifndef STORE_BROADCAST_PATH_H
#define STORE_BROADCAST_PATH_H

#include <mazeplay/store/broadcasts.h>

typedef struct {
    char text[PATH_SIZE + 256];
} BroadcastPath;

BroadcastPath broadcast_path(const BroadcastDirectory *directory, const RosterEntry *player);
/* Whether there may be one more file. */
bool broadcasts_have_room(const BroadcastDirectory *directory);

#endif
