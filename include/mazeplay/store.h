/* The SQLite database of saved games, scores, races and descents. The headers in store/ declare
 * what can be saved in it, and also cover the other files that mazeplay keeps.
 *
 * Reads run at once, in the caller's thread. A write is queued as a job for a writer thread, so no
 * key waits for the disk, and the writer never gives up. With a write-ahead log a read never waits
 * for another player's write. That log does not work on a network file system, so there the
 * database has a rollback journal, and a read may wait for a commit.
 *
 * - While jobs wait, reads of saved games, descents, dailies, hints and the editor's boards look
 *   through the queue too. Scores appear only once they are written.
 * - If a write fails, or a lock lasts a second, the queue is copied to a spool file beside the
 *   database and is tried again.
 * - If the database rejects a job for good, that job alone is set aside in a file and reported.
 * - A process that starts imports the spool files of those that have ended, each exactly once.
 * - If the file cannot be opened for writing, reads go to a copy in memory, or on a server to the
 *   file opened read-only.
 *
 * src/store/schema.c says how to change the tables. */
#ifndef MAZEPLAY_STORE_H
#define MAZEPLAY_STORE_H

#include <mazeplay/base.h>

typedef struct Store Store;

/* Fails, without changing it, on a file that is damaged, from a newer version or from another
 * program. A file that can be read but not written opens, and store_problem reports that. */
Store *store_open(const char *path, Error *error);
/* The same, but limits what each player keeps, and the whole database to `quota_mb`. Its errors
 * never show a path. */
Store *store_open_server(const char *path, int quota_mb, Error *error);
/* An empty store to use after the database failed to open with `cause`. Unless `path` is empty, the
 * writer keeps trying to open it. */
Store *store_open_fallback(const char *path, Error cause, Error *error);
/* A guest's store. It has a small quota, and its contents are gone when it is closed. */
Store *store_open_in_memory(Error *error);
/* Waits up to half a second for queued writes, so that the next read sees them. False if some are
 * still waiting. */
bool store_flush(Store *store);
/* True, with the cause, while writes are failing or if one has been lost. */
bool store_problem(Store *store, Error *error);
/* True if store_problem no longer agrees with `*unsaved`. It then updates `*unsaved` and fills in a
 * message for the player. */
bool store_status_changed(Store *store, bool *unsaved, Error *message);
/* `on_change` is called, from any thread, whenever the answer of store_problem changes. */
void store_watch(Store *store, void (*on_change)(void));
/* Blocks for little more than a second. If writes are left, it returns false and says what became
 * of them. */
bool store_close(Store *store, Error *error);
/* The same, and sets `*lost` if a write is neither in the database nor in a spool file. */
bool store_close_noting_loss(Store *store, bool *lost, Error *error);

/* Copies the database at `path` into an existing empty file, with the writes that wait in spool
 * files. Other processes may write meanwhile. A database of an older version is copied as it is. */
bool store_backup(const char *path, const char *empty_file, Error *error);

#endif
