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
    int most_rooms, most_own_rooms;
    int roll;             /* the file whose locks say who is where; -1 if it did not open */
    uint32_t visitor;     /* a hash of this one's key, or with none of the address */
    int64_t posted_until; /* for hall_may_post */
} Hall;

/* Who has come, and how. */
typedef struct {
    const char *key, *address; /* either may be NULL */
    uint32_t server;           /* the process id of the `serve` that let them in; else 0 */
} Arrival;

/* Counts this process in until it ends, and clears dead rooms. What goes wrong shows when a room is
 * opened. */
void hall_enter(Hall *hall, const char *data_folder, int quota_mb, Arrival arrival);
/* Only to look at who has entered. */
void hall_observe(Hall *hall, const char *data_folder);
/* The processes that have entered and still run; 0 if that cannot be told. */
int hall_count_visitors(const Hall *hall);
enum { MOST_VISITORS = 4096 };
/* Those of them that one `serve` let in. Returns how many. */
int hall_find_games(const Hall *hall, uint32_t server, pid_t games[MOST_VISITORS]);
/* Whether this process may now add so many bytes to a log for something other than racing. */
bool hall_may_post(Hall *hall, size_t bytes);

typedef struct {
    char text[NAME_SIZE + 8];
} LogName;
/* Returns how many. */
int hall_list(const Hall *hall, LogName names[HOSTED_ROOMS]);

typedef struct Log Log;

/* With `first` the visitor counts as in that room, which is made from it if there is none. With no
 * `first` it only looks, and a missing room gives NULL and ERROR_NO_ROOM. With no hall it is a new
 * one in memory. */
Log *log_open(const Hall *hall, LogName name, const Text *first, Error *error);
void log_close(Log *log);
bool log_append(Log *log, const Text *entries, Error *error);
/* Applies the entries that are new. */
bool log_read(Log *log, Room *room, Error *error);
/* Both as of the last read. It is gone once its name is another's or nobody's. */
size_t log_size(const Log *log);
bool log_is_gone(const Log *log);
/* Gives its name to a new one. */
bool log_replace(Log *log, const Text *first, Error *error);
void log_remove(Log *log);

#endif
