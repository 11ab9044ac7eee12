/* Opening the database, and its schema. */
#include "database.h"

#include <stdlib.h>
#include <string.h>

enum { SCHEMA_VERSION = 1, APPLICATION_ID = 0x4d617a65, BUSY_MS = 5000, CHECKED_PAGES = 4096 };

/* A later version adds a step here, and runs those after the file's own. */
static const char *const SCHEMA_STEPS[SCHEMA_VERSION] = {
    "CREATE TABLE players (id INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT NOT NULL UNIQUE,"
    "  name TEXT NOT NULL UNIQUE COLLATE NOCASE, settings TEXT NOT NULL DEFAULT '');"
    "CREATE TABLE games (id INTEGER PRIMARY KEY, player INTEGER NOT NULL, mode TEXT NOT NULL,"
    "  pack TEXT NOT NULL, level TEXT NOT NULL, title TEXT NOT NULL, steps INTEGER NOT NULL,"
    "  time INTEGER NOT NULL, begun INTEGER NOT NULL, turn INTEGER NOT NULL, run TEXT NOT NULL);"
    "CREATE INDEX games_by_player ON games (player, turn);"
    "CREATE TABLE scores (id INTEGER PRIMARY KEY, player INTEGER NOT NULL, mode TEXT NOT NULL,"
    "  pack TEXT NOT NULL, level TEXT NOT NULL, title TEXT NOT NULL, maze TEXT NOT NULL,"
    "  rules TEXT NOT NULL, steps INTEGER NOT NULL, par INTEGER NOT NULL, time INTEGER NOT NULL,"
    "  stars INTEGER NOT NULL, hinted INTEGER NOT NULL, finished TEXT NOT NULL, run TEXT NOT NULL);"
    "CREATE INDEX scores_by_player ON scores (player, mode, level);"
    "CREATE INDEX scores_by_level ON scores (mode, level);"
    "CREATE INDEX scores_by_maze ON scores (maze, rules);"
    "PRAGMA application_id = 1298233957; PRAGMA user_version = 1;"};

sqlite3_stmt *database_query(sqlite3 *database, const char *sql, const Value *values,
                             size_t count) {
    sqlite3_stmt *statement;
    int code = sqlite3_prepare_v2(database, sql, -1, &statement, NULL);
    for (int i = 0;
         code == SQLITE_OK && i < (int)count && i < sqlite3_bind_parameter_count(statement); i++)
        code = values[i].text
                   ? sqlite3_bind_text(statement, i + 1, values[i].text, -1, SQLITE_STATIC)
                   : sqlite3_bind_int64(statement, i + 1, values[i].number);
    if (code == SQLITE_OK) return statement;
    sqlite3_finalize(statement);
    return NULL;
}

int database_run(sqlite3 *database, const char *sql, const Value *values, size_t count) {
    sqlite3_stmt *statement = database_query(database, sql, values, count);
    if (!statement) return sqlite3_errcode(database);
    while (sqlite3_step(statement) == SQLITE_ROW) continue;
    return sqlite3_finalize(statement);
}

bool database_failed(sqlite3 *database, Error *error) {
    const int code = sqlite3_errcode(database), system = sqlite3_system_errno(database);
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB)
        return fail(error, "the database is damaged");
    if ((code == SQLITE_CANTOPEN || code == SQLITE_IOERR) && system)
        return fail(error, "%s (%s)", sqlite3_errmsg(database), strerror(system));
    return fail(error, "%s", sqlite3_errmsg(database));
}

const char *column_text(sqlite3_stmt *row, int column) {
    const unsigned char *text = sqlite3_column_text(row, column);
    return text ? (const char *)text : "";
}

void column_label(sqlite3_stmt *row, int column, char *label, size_t size) {
    make_printable(print_to(label, size, "%s", column_text(row, column)));
}

bool database_read_text(sqlite3 *database, const char *sql, int64_t id, Text *text, Error *error) {
    sqlite3_stmt *row = database_query(database, sql, VALUES(NUMBER(id)));
    const int code = row ? sqlite3_step(row) : SQLITE_ERROR;
    if (code == SQLITE_ROW) text_add(text, column_text(row, 0));
    else if (code == SQLITE_DONE) error_set(error, "it is no longer there");
    else database_failed(database, error);
    sqlite3_finalize(row);
    return code == SQLITE_ROW && text_ok(text, error);
}

static bool ask_number(sqlite3 *database, const char *sql, int *number, Error *error) {
    sqlite3_stmt *row = database_query(database, sql, NULL, 0);
    const bool ok = (row && sqlite3_step(row) == SQLITE_ROW) || database_failed(database, error);
    *number = ok ? sqlite3_column_int(row, 0) : 0;
    sqlite3_finalize(row);
    return ok;
}

/* Reads only. A server's large file is not checked through at every connection. */
static bool inspect(sqlite3 *database, int *version, Error *error) {
    int owner, tables, pages, sound = 1;
    if (!ask_number(database, "PRAGMA user_version", version, error) ||
        !ask_number(database, "PRAGMA application_id", &owner, error) ||
        !ask_number(database, "SELECT count(*) FROM sqlite_master", &tables, error) ||
        !ask_number(database, "PRAGMA page_count", &pages, error))
        return false;
    if (*version > SCHEMA_VERSION) return fail(error, "the database is from a newer mazeplay");
    if ((tables || *version) && (owner != APPLICATION_ID || *version < 1))
        return fail(error, "the database is not mazeplay's");
    if (pages < CHECKED_PAGES &&
        !ask_number(database, "SELECT quick_check = 'ok' FROM pragma_quick_check(1)", &sound,
                    error))
        return false;
    return sound || fail(error, "the database is damaged");
}

static bool execute(sqlite3 *database, const char *sql, Error *error) {
    /* Changing the journal mode does not wait for other processes by itself. */
    int code = sqlite3_exec(database, sql, NULL, NULL, NULL);
    for (int waited = 0; code == SQLITE_BUSY && strstr(sql, "journal_mode") && waited < BUSY_MS;
         waited += sqlite3_sleep(10))
        code = sqlite3_exec(database, sql, NULL, NULL, NULL);
    return code == SQLITE_OK || database_failed(database, error);
}

static bool set_up(sqlite3 *database, Error *error) {
    int version;
    if (!execute(database, "BEGIN", error) || !inspect(database, &version, error) ||
        !execute(database, "COMMIT", error))
        return false;
    /* With a write-ahead log, a reader never waits for a writer. */
    if (!execute(database, "PRAGMA journal_mode = WAL", error)) return false;
    if (version == SCHEMA_VERSION) return true;
    bool ok = execute(database, "BEGIN IMMEDIATE", error) && inspect(database, &version, error);
    for (; ok && version < SCHEMA_VERSION; version++)
        ok = execute(database, SCHEMA_STEPS[version], error);
    return ok && execute(database, "COMMIT", error);
}

static bool connect(const char *path, sqlite3 **database, Error *error) {
    if (sqlite3_open_v2(path, database,
                        SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_FULLMUTEX,
                        NULL) != SQLITE_OK)
        return database_failed(*database, error);
    /* Until the file is known to be ours and sound, not even closing it may write to it. */
    sqlite3_db_config(*database, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    sqlite3_busy_timeout(*database, BUSY_MS);
    if (sqlite3_db_readonly(*database, "main") == 1)
        return fail(error, "the database is read-only");
    return execute(*database, "PRAGMA cache_size = 24; PRAGMA synchronous = NORMAL", error);
}

static void disconnect(Store *store) {
    if (store->writer != store->reader) sqlite3_close(store->writer);
    sqlite3_close(store->reader);
    free(store);
}

static Store *open_at(const char *path, bool in_memory, Error *error) {
    Store *store = allocate(1, sizeof *store, error);
    if (!store) return NULL;
    PRINT(store->path, "%s", path);
    bool ok = connect(path, &store->reader, error) && set_up(store->reader, error);
    if (in_memory) store->writer = store->reader;
    else ok = ok && connect(path, &store->writer, error);
    if (ok && writer_start(store, error)) {
        sqlite3_db_config(store->reader, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL);
        return store;
    }
    /* The cause comes first, for a narrow screen cuts the end. */
    make_printable(PRINT_MORE(error->text, ": %s", path));
    disconnect(store);
    return NULL;
}

Store *store_open(const char *path, Error *error) {
    return make_folders_for(path, error) ? open_at(path, false, error) : NULL;
}

Store *store_open_in_memory(Error *error) {
    return open_at(":memory:", true, error);
}

bool store_close(Store *store, Error *error) {
    if (!store) return true;
    writer_stop(store);
    const bool ok =
        !store->failed || store->told || fail(error, "not saved: %s", store->problem.text);
    if (store->failed) sqlite3_db_config(store->reader, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    disconnect(store);
    return ok;
}

bool store_backup(Store *store, const char *path, Error *error) {
    return database_run(store->reader, "VACUUM INTO ?1", VALUES(STRING(path))) == SQLITE_OK ||
           database_failed(store->reader, error) || fail_at(error, "%s", path);
}
