/* Opens, flushes and closes a store. */
#include "database.h"

#include <stdlib.h>
#include <string.h>

/* A server waits longer for a lock. When many connect to a new one, all wait for the process that
 * creates the tables. */
enum { LOCAL_BUSY_MS = 1000, SERVER_BUSY_MS = 5000, MAX_SERVER_COPY_BYTES = 2 << 20 };
/* Enough for another process to upgrade a database of ten million scores. */
enum { UPGRADE_WAIT_MS = 120000 };

static void store_free(Store *store) {
    /* Closing normally checkpoints the log into the file. A database that is failing is left
     * alone. */
    if (!store->is_fallback && !store->failing)
        sqlite3_db_config(store->reader, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL);
    sqlite3_close(store->writer);
    sqlite3_close(store->reader);
    spool_release(&store->spool, false);
    jobs_free(store->queue);
    free(store);
}

/* Takes ownership of `reader`. `cause` says why the file cannot be written now. It is NULL if it
 * can, or if the store has no file. */
static Store *store_new(sqlite3 *reader, const char *path, Quota quota, const Error *cause,
                        Error *error) {
    Store *store = allocate(1, sizeof *store, error);
    if (!store) {
        sqlite3_close(reader);
        return NULL;
    }
    const char *file = sqlite3_db_filename(reader, "main");
    *store = (Store){.quota = quota,
                     .reader = reader,
                     .is_fallback = cause,
                     .in_memory = !file || !*file,
                     .import_due = *path,
                     .failing = cause && *path,
                     .lost = cause && !*path};
    PRINT(store->path, "%s", path);
    if (cause) store->problem = store->loss = *cause;
    if (!writer_start(store, error)) {
        store_free(store);
        return NULL;
    }
    queue_set_player(store, 0);
    return store;
}

/* Opens something to read from while the file cannot be written. A copy in memory is best, since it
 * can be upgraded and shows new progress. A server has no memory for that, so it reads the file
 * itself, and copies only a small one of an older version. */
static bool open_fallback_reader(const char *path, bool server, sqlite3 **reader) {
    Error ignored;
    int64_t version, bytes;
    if (!connect_for_reading(path, reader, &version, &ignored)) return false;
    if (server && version == SCHEMA_VERSION) return true;
    sqlite3 *source = *reader;
    const bool ok = database_bytes(source, &bytes, &ignored) &&
                    (!server || bytes <= MAX_SERVER_COPY_BYTES) &&
                    connect_in_memory(source, reader, &ignored);
    sqlite3_close(source);
    return ok;
}

static Store *open_file(const char *path, int quota_mb, Error *error) {
    const int busy_ms = quota_mb ? SERVER_BUSY_MS : LOCAL_BUSY_MS;
    sqlite3 *reader;
    Error cause;
    if (!make_store_folders(path, quota_mb, error)) return NULL;
    /* A server's large database has no fallback while another process upgrades it. The player
     * waits, because the alternative is to play as a guest. */
    const int64_t until = monotonic_ms() + (quota_mb ? UPGRADE_WAIT_MS : 0);
    do {
        if (connect_for_writing(path, busy_ms, &reader, &cause) &&
            database_set_up(&reader, busy_ms, &cause))
            return store_new(reader, path, quota_for(quota_mb), NULL, error);
        add_path_to_error(&cause, path, quota_mb);
        if (open_fallback_reader(path, quota_mb, &reader))
            return store_new(reader, path, quota_for(quota_mb), &cause, error);
    } while (cause.kind == ERROR_LOCKED && monotonic_ms() < until);
    *error = cause;
    return NULL;
}

Store *store_open(const char *path, Error *error) {
    return open_file(path, 0, error);
}

Store *store_open_server(const char *path, int quota_mb, Error *error) {
    /* SQLite's temporary files must go to the server's own folder, and not fill another disk. */
    static char folder[PATH_SIZE];
    const char *slash = strrchr(path, '/');
    if (slash && !sqlite3_temp_directory)
        sqlite3_temp_directory = PRINT(folder, "%.*s/", (int)(slash - path), path);
    return open_file(path, quota_mb, error);
}

static Store *open_empty(const char *path, Quota quota, const Error *cause, Error *error) {
    sqlite3 *reader;
    return connect_in_memory(NULL, &reader, error) ? store_new(reader, path, quota, cause, error)
                                                   : NULL;
}

Store *store_open_fallback(const char *path, Error cause, Error *error) {
    return open_empty(path, (Quota){0}, &cause, error);
}

Store *store_open_in_memory(Error *error) {
    return open_empty("", GUEST_QUOTA, NULL, error);
}

/* A store that began in memory reads from its file once the writer has got through to that. */
static void leave_fallback(Store *store) {
    sqlite3 *reader;
    Error ignored;
    if (!connect_for_writing(store->path, LOCAL_BUSY_MS, &reader, &ignored)) return;
    sqlite3_close(store->reader);
    store->reader = reader;
    store->is_fallback = store->in_memory = false;
}

bool store_flush(Store *store) {
    enum { FLUSH_MS = 500 };
    const int64_t until = monotonic_ms() + FLUSH_MS;
    queue_lock(store);
    while ((store->queue || store->import_due) && !store->failing && queue_wait(store, until))
        continue;
    const bool written = !store->queue && !store->import_due,
               recovered = store->is_fallback && *store->path && !store->failing && !store->queue;
    queue_unlock(store);
    if (recovered) leave_fallback(store);
    return written;
}

bool store_is_writable(Store *store, Error *error) {
    store_flush(store);
    if (store->is_fallback && !store_problem(store, error))
        error_set(error, "the database cannot be written");
    return !store->is_fallback;
}

bool store_close_noting_loss(Store *store, bool *lost, Error *error) {
    *lost = false;
    if (!store) return true;
    writer_stop(store);
    *lost = store->lost || (store->queue && !store->spooled);
    const bool ok = !store->queue && !store->lost && !*store->spool.warning.text;
    if (*lost) error_set(error, "not saved: %s", (store->lost ? store->loss : store->problem).text);
    else if (store->queue)
        error_set(error, "not saved yet, but kept in a file that the next start takes in: %s",
                  store->problem.text);
    else if (!ok) *error = store->spool.warning;
    store_free(store);
    return ok;
}

bool store_close(Store *store, Error *error) {
    return store_close_noting_loss(store, &(bool){false}, error);
}
