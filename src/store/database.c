/* Opening and closing a store. */
#include "database.h"

#include <stdlib.h>
#include <string.h>

/* A crowd that arrives at a new server waits for the one who makes its tables. */
enum { OWN_BUSY_MS = 1000, SERVER_BUSY_MS = 5000, MOST_BYTES_COPIED_ON_A_SERVER = 2 << 20 };

static void disconnect(Store *store) {
    /* Closing moves the log into the file, which one that is in trouble must be spared. */
    if (!store->stands_in && !store->failing)
        sqlite3_db_config(store->reader, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL);
    sqlite3_close(store->writer);
    sqlite3_close(store->reader);
    spool_release(&store->spool, false);
    jobs_free(store->queue);
    free(store);
}

/* `cause` says why the file cannot be written now; NULL if it can, or if none is wanted. */
static Store *store_around(sqlite3 *reader, const char *path, Quota allowance, const Error *cause,
                           Error *error) {
    Store *store = allocate(1, sizeof *store, error);
    if (!store) {
        sqlite3_close(reader);
        return NULL;
    }
    const char *file = sqlite3_db_filename(reader, "main");
    *store = (Store){.allowance = allowance,
                     .reader = reader,
                     .stands_in = cause,
                     .in_memory = !file || !*file,
                     .intake_due = *path,
                     .failing = cause && *path,
                     .lost = cause && !*path};
    PRINT(store->path, "%s", path);
    if (cause) store->problem = store->loss = *cause;
    if (!writer_start(store, error)) {
        disconnect(store);
        return NULL;
    }
    queue_serve(store, 0);
    return store;
}

/* A copy in memory shows the player's progress meanwhile, and can be brought up to date. A server
 * has no memory for that, unless its database is small. */
static bool open_stand_in(const char *path, bool server, sqlite3 **reader) {
    Error ignored;
    int64_t version, bytes;
    if (!connect_for_reading(path, reader, &version, &ignored)) return false;
    if (server && version == SCHEMA_VERSION) return true;
    sqlite3 *source = *reader;
    const bool ok = database_bytes(source, &bytes, &ignored) &&
                    (!server || bytes <= MOST_BYTES_COPIED_ON_A_SERVER) &&
                    connect_in_memory(source, reader, &ignored);
    sqlite3_close(source);
    return ok;
}

static Store *open_file(const char *path, int quota_mb, Error *error) {
    const int busy_ms = quota_mb ? SERVER_BUSY_MS : OWN_BUSY_MS;
    sqlite3 *reader;
    Error cause;
    if (!make_store_folders(path, quota_mb, error)) return NULL;
    if (connect_for_writing(path, busy_ms, &reader, &cause) &&
        database_set_up(&reader, busy_ms, &cause))
        return store_around(reader, path, allowance_for(quota_mb), NULL, error);
    name_database(&cause, path, quota_mb);
    if (open_stand_in(path, quota_mb, &reader))
        return store_around(reader, path, allowance_for(quota_mb), &cause, error);
    *error = cause;
    return NULL;
}

Store *store_open(const char *path, Error *error) {
    return open_file(path, 0, error);
}

Store *store_open_server(const char *path, int quota_mb, Error *error) {
    /* What SQLite cannot sort in memory must not fill another disk than the server's own. */
    static char folder[PATH_SIZE];
    const char *slash = strrchr(path, '/');
    if (slash && !sqlite3_temp_directory)
        sqlite3_temp_directory = PRINT(folder, "%.*s/", (int)(slash - path), path);
    return open_file(path, quota_mb, error);
}

static Store *open_empty(const char *path, Quota allowance, const Error *cause, Error *error) {
    sqlite3 *reader;
    return connect_in_memory(NULL, &reader, error)
               ? store_around(reader, path, allowance, cause, error)
               : NULL;
}

Store *store_open_fallback(const char *path, Error cause, Error *error) {
    return open_empty(path, (Quota){0}, &cause, error);
}

Store *store_open_in_memory(Error *error) {
    return open_empty("", GUEST_ALLOWANCE, NULL, error);
}

void store_flush(Store *store) {
    enum { SETTLE_MS = 500 };
    const int64_t until = monotonic_ms() + SETTLE_MS;
    queue_hold(store);
    while ((store->queue || store->intake_due) && !store->failing && queue_wait(store, until))
        continue;
    const bool recovered = store->stands_in && *store->path && !store->failing && !store->queue;
    queue_release(store);
    sqlite3 *reader;
    Error ignored;
    if (!recovered || !connect_for_writing(store->path, OWN_BUSY_MS, &reader, &ignored)) return;
    sqlite3_close(store->reader);
    store->reader = reader;
    store->stands_in = store->in_memory = false;
}

bool store_is_writable(Store *store, Error *error) {
    store_flush(store);
    if (store->stands_in && !store_problem(store, error))
        error_set(error, "the database cannot be written");
    return !store->stands_in;
}

bool store_close(Store *store, Error *error) {
    if (!store) return true;
    writer_stop(store);
    const bool ok = !store->queue && !store->lost && !*store->spool.complaint.text;
    if (store->lost || (store->queue && !store->spooled))
        error_set(error, "not saved: %s", (store->lost ? store->loss : store->problem).text);
    else if (store->queue)
        error_set(error, "not saved yet, but kept in a file that the next start takes in: %s",
                  store->problem.text);
    else if (!ok) *error = store->spool.complaint;
    disconnect(store);
    return ok;
}
