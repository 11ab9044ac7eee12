/* The logs of a server's rooms, each a file that its members append to. The system keeps their
 * entries whole and in one order, and nothing is ever locked. So a process that is stopped or
 * killed at any moment, or a database that is busy, holds nobody up. */
#ifndef MAZEPLAY_STORE_ROOMS_H
#define MAZEPLAY_STORE_ROOMS_H

#include <mazeplay/engine/race/room.h>
#include <mazeplay/store/files.h>
#include <mazeplay/store/hosted.h>

#include <sys/types.h>

/* The folder of the logs. */
typedef struct {
    char folder[PATH_SIZE];
    int max_rooms, max_own_rooms;
    int lock_file;           /* the file whose locks say who is where; -1 if it did not open */
    uint32_t visitor;        /* a hash of this one's key, or with none of the address */
    int64_t chat_paid_until; /* for rooms_may_chat */
} RoomDirectory;

/* Who has come, and how. */
typedef struct {
    const char *key, *address; /* either may be NULL */
    uint32_t server;           /* the process id of the `serve` that let them in; else 0 */
} VisitorInfo;

/* Counts this process in until it ends, and clears dead rooms. What goes wrong shows when a room is
 * opened. */
void rooms_enter(RoomDirectory *directory, const char *data_folder, int quota_mb,
                 VisitorInfo arrival);
/* Only to look at who has entered. */
void rooms_observe(RoomDirectory *directory, const char *data_folder);
/* The processes that have entered and still run; 0 if that cannot be told. */
int rooms_count_visitors(const RoomDirectory *directory);
enum { MAX_VISITORS = 4096 };
/* Those of them that one `serve` let in. Returns how many. */
int rooms_find_games(const RoomDirectory *directory, uint32_t server, pid_t games[MAX_VISITORS]);
/* Whether this process may now add so many bytes to a log for something other than racing. */
bool rooms_may_chat(RoomDirectory *directory, size_t bytes);

typedef struct {
    char text[NAME_SIZE + 8];
} LogName;
/* Returns how many. */
int rooms_list(const RoomDirectory *directory, LogName names[HOSTED_ROOMS]);

typedef struct RoomLog RoomLog;

/* With `first` the visitor counts as in that room, which is made from it if there is none. With no
 * `first` it only looks, and a missing room gives NULL and ERROR_NOT_FOUND. With no hall it is a
 * new one in memory. */
RoomLog *log_open(const RoomDirectory *directory, LogName name, const Text *first, Error *error);
void log_close(RoomLog *log);
bool log_append(RoomLog *log, const Text *entries, Error *error);
/* Applies the entries that are new. */
bool log_read(RoomLog *log, RaceRoom *room, Error *error);
/* Both as of the last read. It is gone once its name is another's or nobody's. */
size_t log_size(const RoomLog *log);
bool log_is_gone(const RoomLog *log);
/* Gives its name to a new one. */
bool log_replace(RoomLog *log, const Text *first, Error *error);
void log_remove(RoomLog *log);

#endif
