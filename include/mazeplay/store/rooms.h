/* Where the logs of rooms are kept; engine/race/room.h says what is in them. On a server each log
 * is a file that the members append to. On a player's own machine it is in memory, and all else is
 * the same.
 *
 * A log is a file and not a table because SQLite's writers take a lock, and a process that was
 * stopped while holding it would stop every race. An append needs no lock: the system keeps entries
 * whole and in one order. So neither a stopped or killed process nor a busy database delays
 * anyone. */
#ifndef MAZEPLAY_STORE_ROOMS_H
#define MAZEPLAY_STORE_ROOMS_H

#include <mazeplay/engine/race/room.h>
#include <mazeplay/store.h>
#include <mazeplay/store/files.h>
#include <mazeplay/store/hosted.h>

#include <sys/types.h>

/* A server's folder of logs, as one process sees it. */
typedef struct {
    char folder[PATH_SIZE];
    Store *store; /* see VisitorInfo */
    int max_rooms, max_own_rooms;
    int lock_file;         /* its locks say who is in which room; -1 if it did not open */
    uint32_t visitor_hash; /* a hash of this visitor's key, or of the address if there is no key */
    int64_t control_paid_until; /* the rate limit's state; see rooms_may_send_control */
} RoomDirectory;

/* Who is connecting. */
typedef struct {
    const char *key, *address; /* either may be NULL */
    Store *store; /* gets the result of a race that was on in a dead room; may be NULL */
} VisitorInfo;

/* Opens the folder, and removes dead rooms. Any failure is reported later, when a room is
 * opened. */
void rooms_enter(RoomDirectory *directory, const char *data_folder, int quota_mb,
                 VisitorInfo visitor);
/* Removes the rooms that nobody is in, and saves no result of their races. It is for a server that
 * starts, whose racers did not choose to leave. */
void rooms_remove_empty(const char *data_folder);
/* Whether the rate limit lets this process add `bytes` of control entries to a log now. If so, it
 * counts them. */
bool rooms_may_send_control(RoomDirectory *directory, size_t bytes);

typedef struct {
    char text[NAME_SIZE + 8];
} LogName;
/* The log of a public room is named by this and its number. */
#define PUBLIC_LOG_PREFIX "open-"
/* That number; -1 for the name of any other log. */
int public_room_number(LogName name);
/* Lists the names of the logs. Returns how many. */
int rooms_list(const RoomDirectory *directory, LogName names[HOSTED_ROOMS]);

typedef struct RoomLog RoomLog;

/* With `first` the visitor joins the room, and a missing log is created with those entries. With a
 * NULL `first` the visitor only looks, and a missing log fails with ERROR_NOT_FOUND. With a NULL
 * `directory` this creates a log in memory. */
RoomLog *log_open(const RoomDirectory *directory, LogName name, const Text *first, Error *error);
void log_close(RoomLog *log);
/* The number of a public room; -1 for any other. */
int log_public_number(const RoomLog *log);
bool log_append(RoomLog *log, const Text *entries, Error *error);
/* Applies the entries that were added since the last read. */
bool log_read(RoomLog *log, RaceRoom *room, Error *error);
/* Both are as of the last read. A log is gone once its file has been replaced or removed. */
size_t log_size(const RoomLog *log);
bool log_is_gone(const RoomLog *log);
/* Replaces the file with a new one that holds `first`. Its readers then find it gone. */
bool log_replace(RoomLog *log, const Text *first, Error *error);
void log_remove(RoomLog *log);

#endif
