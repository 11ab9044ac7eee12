/* Signs in, registers and removes the players of a server. */
#include "database.h"

bool store_sign_in(Store *store, const char *key, char name[NAME_SIZE], Text *settings,
                   Error *error) {
    sqlite3_stmt *row =
        database_query(store->reader, "SELECT id, name, settings FROM players WHERE key = ?1",
                       VALUES(STRING(key)));
    int64_t player = 0;
    *name = '\0';
    if (next_row(row)) {
        player = sqlite3_column_int64(row, 0);
        column_label(row, 1, name, NAME_SIZE);
        text_add(settings, column_text(row, 2));
    }
    const bool ok = database_finish(store->reader, row, error);
    if (player) queue_set_player(store, player);
    return ok && text_ok(settings, error);
}

static bool add_player(Store *store, const char *key, const char *name, const char *address,
                       Error *error) {
    sqlite3 *database = store->reader;
    const SqlValue player[] = {STRING(key), STRING(name)};
    int64_t known, taken;
    if (!database_number(database, &known, "SELECT ?1 IN (SELECT key FROM players)", player, 1,
                         error) ||
        !database_number(database, &taken, "SELECT count(*) FROM players WHERE name = ?2", player,
                         2, error))
        return false;
    /* If another connection has just registered this key, it keeps the name that it got there. */
    return known || ((!taken || fail(error, "That name is taken.")) &&
                     quota_admit_player(database, &store->quota, address, error) &&
                     database_run(database, "INSERT INTO players (key, name) VALUES (?1, ?2)",
                                  player, 2, error));
}

bool store_register(Store *store, const char *key, const char *name, const char *address,
                    Error *error) {
    /* The player is waiting for this write, so the timeout is short. */
    enum { BUSY_MS = 1500 };
    if (equals_nocase(name, "guest")) return fail(error, "That name is taken.");
    if (!room_name_check(name, error) || !store_is_writable(store, error)) return false;
    sqlite3_busy_timeout(store->reader, BUSY_MS);
    return database_execute(store->reader, "BEGIN IMMEDIATE", error) &&
           database_end(store->reader, add_player(store, key, name, address, error), error);
}

bool store_find_player(Store *store, const char *name, int64_t *player, char spelling[NAME_SIZE],
                       Error *error) {
    sqlite3_stmt *row = database_query(
        store->reader, "SELECT id, name FROM players WHERE name = ?1", VALUES(STRING(name)));
    *player = next_row(row) ? sqlite3_column_int64(row, 0) : 0;
    if (*player) column_label(row, 1, spelling, NAME_SIZE);
    return database_finish(store->reader, row, error) &&
           (*player || fail_as(ERROR_NOT_FOUND, error, "no player is called '%.64s'", name));
}

int64_t store_player_id(const Store *store) {
    return store->player;
}

void store_save_settings(Store *store, const Text *settings) {
    Job job = {.kind = JOB_SETTINGS, .text = {.failed = settings->failed}};
    text_add(&job.text, text_string(settings));
    queue_submit(store, job);
}

bool store_remove_player(Store *store, const char *name, Error *error) {
    static const char *const steps[] = {
        "DELETE FROM scores WHERE player = ?1",
        "DELETE FROM bests WHERE player = ?1",
        "DELETE FROM standings WHERE player = ?1",
        "DELETE FROM games WHERE player = ?1",
        "DELETE FROM dailies WHERE player = ?1",
        "DELETE FROM hints WHERE player = ?1",
        "DELETE FROM sketches WHERE player = ?1",
        "DELETE FROM shelf WHERE player = ?1",
        "DELETE FROM races WHERE id IN (SELECT race FROM entries WHERE player = ?1)",
        "DELETE FROM ratings WHERE player = ?1",
        "DELETE FROM descents WHERE player = ?1",
        "DELETE FROM delvers WHERE player = ?1",
        "DELETE FROM players WHERE id = ?1"};
    int64_t player;
    if (!store_is_writable(store, error) ||
        !database_execute(store->reader, "BEGIN IMMEDIATE", error))
        return false;
    bool ok = database_number(store->reader, &player, "SELECT max(id) FROM players WHERE name = ?1",
                              VALUES(STRING(name)), error) &&
              (player || fail(error, "no player is called '%.40s'", name));
    for (size_t i = 0; ok && i < COUNT(steps); i++)
        ok = database_run(store->reader, steps[i], VALUES(NUMBER(player)), error);
    if (!database_end(store->reader, ok, error)) return false;
    spool_remove_player(store->path, player);
    return true;
}
