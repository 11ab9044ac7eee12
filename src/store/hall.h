#ifndef STORE_HALL_H
#define STORE_HALL_H

#include <mazeplay/store/rooms.h>

typedef struct {
    char text[PATH_SIZE + sizeof(LogName) + 1];
} LogPath;
LogPath hall_path(const Hall *hall, const char *name);

/* Clears dead rooms, and refuses if there are still as many as there may be. */
bool hall_make_room(const Hall *hall, Error *error);

#endif
