/* The internals of a Store: a connection for reading, one for the writer thread, and the queue of
 * jobs between them. */
#ifndef STORE_DATABASE_H
#define STORE_DATABASE_H

#include "spool.h"
#include "thread.h"

#include <mazeplay/engine/game/recording.h>
#include <mazeplay/engine/race/record.h>
#include <mazeplay/store/clock.h>
#include <mazeplay/store/dailies.h>
#include <mazeplay/store/hosted.h>
#include <mazeplay/store/players.h>
#include <mazeplay/store/scores.h>

struct Store {
    char path[PATH_SIZE]; /* empty if the store has no file */
    Quota quota;
    int64_t player; /* 0 on a player's own machine */

    sqlite3 *reader;
    /* The file could not be opened for writing, so `reader` is a copy or read-only. */
    bool is_fallback;
    bool in_memory; /* `reader` is in memory, so every job is also written to it */

    /* While the writer thread runs, only it uses these three. */
    sqlite3 *writer; /* NULL until the file can be written */
    Spool spool;
    bool damaged;

    pthread_t thread;
    pthread_mutex_t lock; /* guards all below, and changes of `player` */
    pthread_cond_t changed;
    Job *queue;
    bool import_due;  /* there may be spool files to import */
    int64_t deadline; /* for the last writes; 0 until the store is closing */
    bool failing;     /* writes fail because of `problem`, and will be retried */
    bool spooled;     /* every queued job is also in a spool file */
    bool lost;        /* a write has been lost for good, because of `loss` */
    Error problem, loss;
    void (*on_change)(void);
};

enum { SCHEMA_VERSION = 8 };
#define SMALL_CACHE "PRAGMA cache_size = 24"

/* Reads the version. Fails on a file that is damaged, newer or another program's. */
bool schema_inspect(sqlite3 *database, int64_t *version, Error *error);
bool schema_upgrade(sqlite3 *database, Error *error);
/* Rebuilds `bests` and `standings` from all scores. */
bool rank_all_scores(sqlite3 *database, Error *error);
/* Updates them with the score `id`, which `job` has just inserted. */
bool rank_score(sqlite3 *database, int64_t id, const Job *job, Error *error);
/* Its two halves: `bests` for the scores with these ids, and a player's row of `standings`. */
bool rank_scores(sqlite3 *database, int64_t first, int64_t last, Error *error);
bool rank_player(sqlite3 *database, int64_t player, Error *error);
/* Enters a race in the ladder. `finished` is in Unix seconds. */
bool rank_race(sqlite3 *database, const RaceRecord *record, int64_t finished, Error *error);
/* Does so for the races from before version 8, and gives their programs a row in `entries`. */
bool rank_stored_races(sqlite3 *database, Error *error);

/* Whether the player has seen hints in the game's maze, also if they no longer limit the stars. */
bool has_seen_hints(Store *store, const Game *game);

/* After a failure, each of these three leaves `*database` NULL. */
bool connect_for_writing(const char *path, int busy_ms, sqlite3 **database, Error *error);
/* Needs neither write permission nor free disk space. The database may be of an older version. */
bool connect_for_reading(const char *path, sqlite3 **database, int64_t *version, Error *error);
/* A copy of `source`, or an empty database for NULL, upgraded to the current version. */
bool connect_in_memory(sqlite3 *source, sqlite3 **database, Error *error);
/* Checks the file and upgrades it. After a failure the connection is closed and the file
 * unchanged. */
bool database_set_up(sqlite3 **database, int busy_ms, Error *error);
/* A server's errors are shown to its players, so on a server these two leave out the path. */
void add_path_to_error(Error *error, const char *path, bool server);
bool make_store_folders(const char *path, bool server, Error *error);
static inline bool is_server(const Store *store) {
    return store->quota.database_bytes;
}
/* Call this before a write that bypasses the queue. */
bool store_is_writable(Store *store, Error *error);

Quota quota_for(int quota_mb);
extern const Quota GUEST_QUOTA;
/* The size of the database, not counting its free pages. */
bool database_bytes(sqlite3 *database, int64_t *bytes, Error *error);
/* Deletes what a player has beyond the quota, after jobs of `kinds`, which has a bit for each
 * JobKind. Fails if the database is over its limit and larger than `bytes_before`. */
bool quota_apply(sqlite3 *database, const Quota *quota, int64_t player, unsigned kinds,
                 int64_t bytes_before, Error *error);
/* Whether a database of this size is into the last fifth of its quota. That part is kept for the
 * games of those who are players already, so it takes no new player and no published board. */
bool quota_is_nearly_used(const Quota *quota, int64_t bytes);
/* Counts a new player from `address`, or refuses one. Call it inside a transaction. */
bool quota_admit_player(sqlite3 *database, const Quota *quota, const char *address, Error *error);

bool writer_start(Store *store, Error *error);
void writer_stop(Store *store);

/* Takes ownership of `job.text`. False if the job could not be queued. */
bool queue_submit(Store *store, Job job);
/* From now on the store acts for this player, and reads see the jobs in the player's spool
 * files. */
void queue_set_player(Store *store, int64_t player);
/* Records that a write will never be made, for store_problem to report. */
void queue_report_loss(Store *store, const Error *cause);
/* Locks the queue and returns its jobs, oldest first. No job leaves it until queue_unlock, so
 * whatever a read misses in the database meanwhile is among these jobs. */
const Job *queue_lock(Store *store);
void queue_unlock(Store *store);
/* Appends the text of the last waiting job of this kind and id. If there is none, it appends what
 * `sql` selects, with the id as ?1 and the player as ?2. */
bool queue_read_text(Store *store, JobKind kind, int64_t id, const char *sql, Text *text,
                     Error *error);
/* The caller of these three holds the lock. queue_wait returns false once `until` has passed. */
void queue_drop_replaced(Store *store, const Job *later);
bool queue_wait(Store *store, int64_t until);
void queue_notify(Store *store);

#endif
