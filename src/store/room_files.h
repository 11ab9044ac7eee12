/* What rooms.c, log.c and presence.c share. */
#ifndef STORE_ROOM_FILES_H
#define STORE_ROOM_FILES_H

#include <mazeplay/store/rooms.h>

typedef struct {
    char text[PATH_SIZE + sizeof(LogName) + 1];
} LogPath;
LogPath rooms_path(const RoomDirectory *directory, const char *name);

/* Removes dead rooms, and fails if the server still has its maximum number. */
bool rooms_check_capacity(const RoomDirectory *directory, Error *error);

/* The prefix of a log's temporary name while it is being created. */
#define NEW_LOG_PREFIX "new-"

/* Fails if the visitor's other connections are already in the maximum number of rooms. */
bool presence_join_room(const RoomDirectory *directory, const char *name, Error *error);
void presence_leave_room(const RoomDirectory *directory, const char *name);
/* Whether another process is in that room. */
bool presence_in_room(const RoomDirectory *directory, const char *name);

#endif
