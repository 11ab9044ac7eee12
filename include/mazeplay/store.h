/* The database. Its parts have their headers in store/, as do the other files that are kept. */
#ifndef MAZEPLAY_STORE_H
#define MAZEPLAY_STORE_H

#include <mazeplay/base.h>

/* Reads happen at once. Writes are queued for a thread, so that no key waits for the disk. One
 * that fails is tried again, and is meanwhile kept in a file beside the database, which the next
 * start takes in. Saved games and hints can be read back at once; scores once they are written. */
typedef struct Store Store;

/* Never touches a file that is damaged, newer or someone else's. One that can be read but not
 * written opens, with a problem. */
Store *store_open(const char *path, Error *error);
/* The same, and bounds what each player keeps, and the whole to `quota_mb`. No error names a path.
 */
Store *store_open_server(const char *path, int quota_mb, Error *error);
/* An empty store for a database that did not open, for `cause`. It goes on trying `path`, unless
 * that is empty. */
Store *store_open_fallback(const char *path, Error cause, Error *error);
/* Keeps little, and nothing after it is closed. */
Store *store_open_in_memory(Error *error);
/* Waits briefly for queued writes, so that a read sees them. */
void store_flush(Store *store);
/* True for as long as the database lacks something that it was given, or can take nothing. */
bool store_problem(Store *store, Error *error);
/* True, with a line for the player, if that is no longer what `*unsaved` says. It updates that. */
bool store_status_changed(Store *store, bool *unsaved, Error *news);
/* `on_change` is called, from any thread, when the answer of store_problem has changed. */
void store_watch(Store *store, void (*on_change)(void));
/* Takes little over a second at most. False, with what became of them, if writes are left. */
bool store_close(Store *store, Error *error);

/* Copies the database at `path` into a file that exists, safely while others write to it. */
bool store_backup(const char *path, const char *empty_file, Error *error);

#endif
