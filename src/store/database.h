/* The inside of a Store: its two connections, and the queue between them. */
#ifndef STORE_DATABASE_H
#define STORE_DATABASE_H

#include "spool.h"
#include "thread.h"

#include <mazeplay/engine/game/recording.h>
#include <mazeplay/store/clock.h>
#include <mazeplay/store/hosted.h>
#include <mazeplay/store/players.h>
#include <mazeplay/store/scores.h>

struct Store {
    char path[PATH_SIZE]; /* empty if nothing is kept */
    Quota allowance;
    int64_t player; /* 0 on a player's own machine */

    sqlite3 *reader;
    bool stands_in; /* the file could not be opened for writing, so `reader` is a makeshift */
    bool in_memory; /* `reader` is, and so every job is written to it too */

    /* Only the thread uses these three while it runs. */
    sqlite3 *writer; /* NULL until the file can be written */
    Spool spool;
    bool damaged;

    pthread_t thread;
    pthread_mutex_t lock; /* guards all below, and changes of `player` */
    pthread_cond_t changed;
    Job *queue;
    bool intake_due;  /* there may be spool files to take in */
    int64_t deadline; /* for the last writes; 0 until the store is closed */
    bool failing;     /* the queue waits for `problem` to pass */
    bool spooled;     /* and all of it is in spool files */
    bool lost;        /* for `loss`, something will never be written */
    Error problem, loss;
    void (*on_change)(void);
};

enum { SCHEMA_VERSION = 6 };
#define SMALL_CACHE "PRAGMA cache_size = 24"

/* Reads only. Refuses a file that is damaged, newer or someone else's. */
bool schema_inspect(sqlite3 *database, int64_t *version, Error *error);
bool schema_upgrade(sqlite3 *database, Error *error);
/* Works `bests` and `standings` out afresh from the scores. */
bool rank_all_scores(sqlite3 *database, Error *error);
/* Brings them up to date with the one that `job` has just entered. */
bool rank_score(sqlite3 *database, int64_t id, const Job *job, Error *error);

/* After a failure, each of these three leaves `*database` NULL. */
bool connect_for_writing(const char *path, int busy_ms, sqlite3 **database, Error *error);
/* Needs no right to write, and no room on the disk. The database may be of an older version. */
bool connect_for_reading(const char *path, sqlite3 **database, int64_t *version, Error *error);
/* A copy of `source`, or with NULL an empty database, of today's version. */
bool connect_in_memory(sqlite3 *source, sqlite3 **database, Error *error);
/* Checks the file and brings it up to date. After a failure it is closed, and left as it was. */
bool database_set_up(sqlite3 **database, int busy_ms, Error *error);
/* A server's errors are shown to its players, so these two name a path only at home. */
void name_database(Error *error, const char *path, bool server);
bool make_store_folders(const char *path, bool server, Error *error);
static inline bool is_server(const Store *store) {
    return store->allowance.database_bytes;
}
/* For a write that does not go through the queue. */
bool store_is_writable(Store *store, Error *error);

Quota allowance_for(int quota_mb);
extern const Quota GUEST_ALLOWANCE;
/* Without the pages that are free for use again. */
bool database_bytes(sqlite3 *database, int64_t *bytes, Error *error);
/* After jobs of these kinds, a bit for each, which found the database at `bytes_before`. */
bool allowance_apply(sqlite3 *database, const Quota *allowance, int64_t player, unsigned kinds,
                     int64_t bytes_before, Error *error);
/* Counts one more new player from `address`, or refuses. Inside a transaction. */
bool allowance_admit(sqlite3 *database, const Quota *allowance, const char *address, Error *error);

bool writer_start(Store *store, Error *error);
void writer_stop(Store *store);

/* Takes over `job.text`. False if there was no room for the job. */
bool queue_submit(Store *store, Job job);
/* From here on the store serves this player, and reads see the player's spool files. */
void queue_serve(Store *store, int64_t player);
void queue_lose(Store *store, const Error *cause);
/* The jobs that wait, oldest first. None leaves the queue until queue_release, so what a read does
 * not find in the database in between is among them. */
const Job *queue_hold(Store *store);
void queue_release(Store *store);
/* For these the caller holds the lock. queue_wait is false once `until` has passed. */
void queue_drop_replaced(Store *store, const Job *later);
bool queue_wait(Store *store, int64_t until);
void queue_announce(Store *store);

#endif
