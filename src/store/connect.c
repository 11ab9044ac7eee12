/* Opens connections to the database file, or to a copy in memory. */
#include "database.h"

#include <fcntl.h>
#include <pthread.h>
#include <sys/stat.h>
#include <unistd.h>

enum { READING_BUSY_MS = 500 };
/* Most of a guest's tables stay empty, and each still takes a page of memory. */
#define SMALL_PAGES "PRAGMA page_size = 1024"

static bool close_on_failure(bool ok, sqlite3 **database) {
    if (ok) return true;
    sqlite3_close(*database);
    *database = NULL;
    return false;
}

/* By default each connection preallocates twenty pages. SQLite refuses this setting once it is in
 * use, which costs only that memory. */
static void disable_page_preallocation(void) {
    sqlite3_config(SQLITE_CONFIG_PAGECACHE, NULL, 0, 0);
}

static bool open_named(const char *name, int flags, int busy_ms, sqlite3 **database, Error *error) {
    static pthread_once_t configured = PTHREAD_ONCE_INIT;
    pthread_once(&configured, disable_page_preallocation);
    if (sqlite3_open_v2(name, database, flags | SQLITE_OPEN_FULLMUTEX, NULL) != SQLITE_OK)
        return database_failed(*database, error);
    /* Until the file is known to be ours and undamaged, not even closing may write to it. */
    sqlite3_db_config(*database, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    sqlite3_busy_timeout(*database, busy_ms);
    return true;
}

/* The path goes last, because a narrow screen cuts off the end of the message. */
void add_path_to_error(Error *error, const char *path, bool server) {
    if (!server) make_printable(PRINT_MORE(error->text, ": %s", path));
}

bool make_store_folders(const char *path, bool server, Error *error) {
    return make_folders_for(path, error) ||
           (server && fail(error, "the server's folder cannot be made"));
}

static bool is_on_network(sqlite3 *database) {
    return path_is_on_network(sqlite3_db_filename(database, "main"));
}

/* SQLite would create the file readable by all, and it gives its journals the same permissions. If
 * this fails and the file is missing, SQLite fails too and reports why. */
static void create_private(const char *path) {
    const int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (file >= 0) close(file);
}

bool connect_for_writing(const char *path, int busy_ms, sqlite3 **database, Error *error) {
    /* The last two settings keep the write-ahead log at about a megabyte. */
    static const char settings[] =
        SMALL_CACHE "; PRAGMA synchronous = NORMAL;"
                    "PRAGMA wal_autocheckpoint = 250; PRAGMA journal_size_limit = 1100000";
    /* With a rollback journal, only FULL is safe against a power cut. Spilling the cache would lock
     * readers out for the rest of the transaction. */
    static const char without_log[] = "PRAGMA synchronous = FULL; PRAGMA cache_spill = OFF";
    create_private(path);
    return close_on_failure(
        open_named(path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, busy_ms, database, error) &&
            (sqlite3_db_readonly(*database, "main") != 1 ||
             fail(error, "the database is read-only")) &&
            database_execute(*database, settings, error) &&
            (!is_on_network(*database) || database_execute(*database, without_log, error)),
        database);
}

/* With a write-ahead log a reader never waits for a writer. But the log's index is in shared
 * memory, so it cannot be used from two machines. SQLite's busy timeout does not apply to changing
 * the journal mode, so this retries by itself. */
static bool choose_journal(sqlite3 *database, int busy_ms, Error *error) {
    const char *choice =
        is_on_network(database) ? "PRAGMA journal_mode = DELETE" : "PRAGMA journal_mode = WAL";
    const int64_t until = monotonic_ms() + busy_ms;
    while (!database_execute(database, choice, error)) {
        if (error->kind != ERROR_LOCKED || monotonic_ms() > until) return false;
        sqlite3_sleep(10);
    }
    return true;
}

bool database_set_up(sqlite3 **database, int busy_ms, Error *error) {
    int64_t version = 0;
    return close_on_failure(
        database_execute(*database, "BEGIN", error) &&
            database_end(*database, schema_inspect(*database, &version, error), error) &&
            choose_journal(*database, busy_ms, error) &&
            (version == SCHEMA_VERSION || schema_upgrade(*database, error)),
        database);
}

static bool has_side_file(const char *path, const char *suffix) {
    char name[PATH_SIZE + 16];
    struct stat status;
    return stat(PRINT(name, "%s%s", path, suffix), &status) == 0 && status.st_size;
}

/* SQLite creates files beside a database in WAL mode even to read it. If there is no log or journal
 * with content, the main file is complete, and opening it as immutable avoids that. */
bool connect_for_reading(const char *path, sqlite3 **database, int64_t *version, Error *error) {
    const bool complete = !has_side_file(path, "-wal") && !has_side_file(path, "-journal");
    Text uri = {0};
    text_add(&uri, "file:");
    for (const char *c = path; *c; c++) text_addf(&uri, "%%%02x", (unsigned)(uint8_t)*c);
    text_add(&uri, complete ? "?immutable=1" : "");
    *database = NULL;
    const bool ok = text_ok(&uri, error) &&
                    open_named(uri.bytes, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, READING_BUSY_MS,
                               database, error) &&
                    database_execute(*database, SMALL_CACHE, error) &&
                    schema_inspect(*database, version, error);
    text_free(&uri);
    return close_on_failure(ok, database);
}

static bool copy_pages(sqlite3 *source, sqlite3 *copy, Error *error) {
    sqlite3_backup *backup = sqlite3_backup_init(copy, "main", source, "main");
    const bool complete = backup && sqlite3_backup_step(backup, -1) == SQLITE_DONE;
    return (sqlite3_backup_finish(backup) == SQLITE_OK && complete) || database_failed(copy, error);
}

bool connect_in_memory(sqlite3 *source, sqlite3 **database, Error *error) {
    return close_on_failure(open_named(":memory:", SQLITE_OPEN_READWRITE, 0, database, error) &&
                                database_execute(*database, "PRAGMA temp_store = MEMORY", error) &&
                                (source ? copy_pages(source, *database, error)
                                        : database_execute(*database, SMALL_PAGES, error)) &&
                                schema_upgrade(*database, error),
                            database);
}
