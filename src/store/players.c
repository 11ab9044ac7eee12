/* The players of a server. */
#include "database.h"

#include <string.h>

/* So narrow a set can hold no escape sequence, and no look-alike from another script. */
static bool name_check(const char *name, Error *error) {
    const size_t length = strlen(name);
    if (strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-.") != length)
        return fail(error, "A name has only the letters a to z, digits, and _ - .");
    if (same_word(name, "guest")) return fail(error, "That name is taken.");
    return (length >= 1 && length < NAME_SIZE) ||
           fail(error, "A name has 1 to %d characters.", NAME_SIZE - 1);
}

bool store_sign_in(Store *store, const char *key, char name[NAME_SIZE], Text *settings,
                   Error *error) {
    sqlite3_stmt *row =
        database_query(store->reader, "SELECT id, name, settings FROM players WHERE key = ?1",
                       VALUES(STRING(key)));
    const int code = row ? sqlite3_step(row) : SQLITE_ERROR;
    const bool ok =
        code == SQLITE_ROW || code == SQLITE_DONE || database_failed(store->reader, error);
    *name = '\0';
    if (code == SQLITE_ROW) {
        store->player = sqlite3_column_int64(row, 0);
        column_label(row, 1, name, NAME_SIZE);
        text_add(settings, column_text(row, 2));
    }
    sqlite3_finalize(row);
    return ok && text_ok(settings, error);
}

bool store_register(Store *store, const char *key, const char *name, Error *error) {
    if (!name_check(name, error)) return false;
    /* A key that another connection has just registered keeps the name that it got there. */
    const int code = database_run(
        store->reader,
        "INSERT INTO players (key, name) SELECT ?1, ?2 WHERE ?1 NOT IN (SELECT key FROM players)",
        VALUES(STRING(key), STRING(name)));
    if (code == SQLITE_CONSTRAINT) return fail(error, "That name is taken.");
    return code == SQLITE_OK || database_failed(store->reader, error);
}

static int write_settings(sqlite3 *database, const Job *job) {
    return database_run(database, "UPDATE players SET settings = ?2 WHERE id = ?1",
                        VALUES(NUMBER(job->player), STRING(job->text.bytes)));
}

void store_keep_settings(Store *store, const Text *settings) {
    Job job = {.write = write_settings, .replaceable = true, .text = {.failed = settings->failed}};
    text_add(&job.text, text_string(settings));
    writer_submit(store, job);
}

bool store_remove_player(Store *store, const char *name, Error *error) {
    static const char *const steps[] = {
        "BEGIN IMMEDIATE",
        "DELETE FROM scores WHERE player IN (SELECT id FROM players WHERE name = ?1)",
        "DELETE FROM games WHERE player IN (SELECT id FROM players WHERE name = ?1)",
        "DELETE FROM players WHERE name = ?1", "COMMIT"};
    for (size_t i = 0; i < COUNT(steps); i++)
        if (database_run(store->reader, steps[i], VALUES(STRING(name))) != SQLITE_OK)
            return database_failed(store->reader, error);
    return sqlite3_changes(store->reader) > 0 || fail(error, "no player is called '%.40s'", name);
}
