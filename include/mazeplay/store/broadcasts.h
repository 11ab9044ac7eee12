/* The files through which a game reaches its viewers, in the folder `broadcasts` of a server.
 *
 * A viewer holds a lock on a byte that stands for itself and the player, which the system releases
 * however the process ends. A player who finds such a lock creates a file and appends to it, and
 * each viewer reads that at its own pace. So nobody waits for anybody, and there is a file only for
 * a game that is being watched. The file of a killed player is removed by its viewers, or else by
 * the next visitor. */
#ifndef MAZEPLAY_STORE_BROADCASTS_H
#define MAZEPLAY_STORE_BROADCASTS_H

#include <mazeplay/store/rooms.h>
#include <mazeplay/store/roster.h>

/* The size of a file, which is enough for the longest game that a server allows. There can be as
 * many files as rooms, and a visitor can watch as many players as they can be in rooms. */
enum { HOSTED_BROADCAST_BYTES = 1 << 20 };

/* A process must have only one, since closing a file drops all its locks on it. */
typedef struct {
    char folder[PATH_SIZE];
    const RoomDirectory *rooms;
    const Roster *roster;
    int lock_file; /* -1 until it is needed */
} BroadcastDirectory;

/* Also removes the files of processes that have ended. Both pointers must outlive the directory. */
void broadcasts_open(BroadcastDirectory *directory, const char *data_folder,
                     const RoomDirectory *rooms, const Roster *roster);

/* How many are watching this process. `*slot` is where one of them is in the roster. */
int broadcasts_count_viewers(BroadcastDirectory *directory, int *slot);
/* This process is a viewer of `player` from the first call until the second. */
bool broadcasts_join(BroadcastDirectory *directory, const RosterEntry *player, Error *error);
void broadcasts_leave(BroadcastDirectory *directory, const RosterEntry *player);

typedef struct BroadcastFile BroadcastFile;

/* This process's own file, which closing removes. NULL or false if the text could not be written
 * whole, or is over a limit. */
BroadcastFile *broadcast_file_create(const BroadcastDirectory *directory, const Text *text);
bool broadcast_file_append(BroadcastFile *file, const Text *text);

/* Another's file, for reading. NULL if there is none just now. */
BroadcastFile *broadcast_file_open(const BroadcastDirectory *directory, const RosterEntry *player);
/* The next whole line, without its end, or NULL if there is none yet. The caller may change it, and
 * it is valid until the next call. */
char *broadcast_file_next_line(BroadcastFile *file);
/* After that gave NULL: whether no more will come, since the file was removed or cannot be read. */
bool broadcast_file_has_ended(const BroadcastFile *file);

/* Takes NULL too. */
void broadcast_file_close(BroadcastFile *file);

#endif
