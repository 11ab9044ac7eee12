#ifndef STORE_HALL_H
#define STORE_HALL_H

#include <mazeplay/store/rooms.h>

typedef struct {
    char text[PATH_SIZE + sizeof(LogName) + 1];
} LogPath;
LogPath hall_path(const Hall *hall, const char *name);

/* Clears dead rooms, and refuses if there are still as many as there may be. */
bool hall_make_room(const Hall *hall, Error *error);

/* A log that is being made has a name that starts so. */
#define DRAFT_LOG_PREFIX "new-"

void roll_sign(const Hall *hall, uint32_t server);
/* Refuses a visitor whose other connections are in as many rooms as one may be. */
bool roll_join_room(const Hall *hall, const char *name, Error *error);
void roll_leave_room(const Hall *hall, const char *name);
/* Whether another process is in that room. */
bool roll_has_room(const Hall *hall, const char *name);

#endif
