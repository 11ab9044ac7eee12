#ifndef STORE_ROOM_FILES_H
#define STORE_ROOM_FILES_H

#include <mazeplay/store/rooms.h>

typedef struct {
    char text[PATH_SIZE + sizeof(LogName) + 1];
} LogPath;
LogPath rooms_path(const RoomDirectory *directory, const char *name);

/* Clears dead rooms, and refuses if there are still as many as there may be. */
bool rooms_check_capacity(const RoomDirectory *directory, Error *error);

/* A log that is being made has a name that starts so. */
#define DRAFT_LOG_PREFIX "new-"

void presence_register(const RoomDirectory *directory, uint32_t server);
/* Refuses a visitor whose other connections are in as many rooms as one may be. */
bool presence_join_room(const RoomDirectory *directory, const char *name, Error *error);
void presence_leave_room(const RoomDirectory *directory, const char *name);
/* Whether another process is in that room. */
bool presence_in_room(const RoomDirectory *directory, const char *name);

#endif
