/* Signs in, registers and renames the players of a server. */
#include "players_sql.h"
#include "race_names.h"

bool store_sign_in(Store *store, const char *key, char name[NAME_SIZE], Text *settings,
                   Error *error) {
    sqlite3_stmt *row = database_query(store->reader,
                                       "SELECT id, " OWN_NAME
                                       ", settings, banned FROM players WHERE id = " PLAYER_OF_KEY,
                                       VALUES(STRING(key)));
    int64_t player = 0;
    bool banned = false;
    *name = '\0';
    if (next_row(row)) {
        player = sqlite3_column_int64(row, 0);
        column_label(row, 1, name, NAME_SIZE);
        text_add(settings, column_text(row, 2));
        banned = sqlite3_column_int(row, 3);
    }
    if (!database_finish(store->reader, row, error)) return false;
    if (banned) return fail(error, BANNED_MESSAGE);
    if (player && player != store->player) queue_set_player(store, player);
    return text_ok(settings, error);
}

bool player_write_begin(Store *store, Error *error) {
    enum { BUSY_MS = 1500 };
    if (!store_is_writable(store, error)) return false;
    sqlite3_busy_timeout(store->reader, BUSY_MS);
    return database_execute(store->reader, "BEGIN IMMEDIATE", error);
}

bool player_may_write(sqlite3 *database, int64_t player, Error *error) {
    int64_t found;
    return database_number(database, &found,
                           "SELECT count(*) FROM players WHERE id = ?1 AND NOT banned",
                           VALUES(NUMBER(player)), error) &&
           (found || fail(error, "This player has been removed or banned."));
}

static bool add_player(Store *store, const char *key, const NameClaim *claim, const char *address,
                       Error *error) {
    sqlite3 *database = store->reader;
    const SqlValue values[] = {STRING(key), STRING(claim->name), NUMBER(unix_seconds())};
    int64_t known;
    if (!database_number(database, &known, "SELECT " PLAYER_OF_KEY, values, 1, error)) return false;
    /* If another connection has just registered this key, it keeps the name that it got there. */
    return known ||
           (name_claim_confirm(database, claim, error) &&
            quota_admit_player(database, &store->quota, address, error) &&
            database_run(database, "INSERT INTO players (name, named_at) VALUES (?2, ?3)", values,
                         3, error) &&
            database_run(database,
                         "INSERT INTO player_keys VALUES (NULL, ?1, last_insert_rowid(), ?3)",
                         values, 3, error));
}

bool store_register(Store *store, const char *key, const char *typed, const char *address,
                    Error *error) {
    NameClaim claim = {0};
    return database_number(store->reader, &claim.player, "SELECT " PLAYER_OF_KEY,
                           VALUES(STRING(key)), error) &&
           name_claim_begin(store->reader, &claim, typed, error) &&
           player_write_begin(store, error) &&
           database_end(store->reader, add_player(store, key, &claim, address, error), error);
}

bool player_set_name(sqlite3 *database, int64_t player, const char *name, Error *error) {
    const SqlValue values[] = {NUMBER(player), STRING(name), NUMBER(unix_seconds())};
    Text old_name = {0};
    const bool ok =
        database_read_text(database, "SELECT name FROM players WHERE id = ?1", values, 1, &old_name,
                           error) &&
        database_run(database, "UPDATE players SET name = ?2, named_at = ?3 WHERE id = ?1", values,
                     3, error) &&
        races_rename_player(database, player, text_string(&old_name), name, error);
    text_free(&old_name);
    return ok;
}

static bool rename_player(sqlite3 *database, const NameClaim *claim, Error *error) {
    const AttemptLimit limit = {"rename", claim->player, RENAMES_PER_DAY, 24 * 60 * 60,
                                "You have had too many names in one day. Try again tomorrow."};
    return player_may_write(database, claim->player, error) &&
           attempt_allowed(database, &limit, error) && name_claim_confirm(database, claim, error) &&
           attempt_count(database, &limit, error) &&
           player_set_name(database, claim->player, claim->name, error);
}

bool store_rename(Store *store, const char *typed, char name[NAME_SIZE], Error *error) {
    NameClaim claim = {.player = store->player};
    if (!name_claim_begin(store->reader, &claim, typed, error) ||
        !player_write_begin(store, error) ||
        !database_end(store->reader, rename_player(store->reader, &claim, error), error))
        return false;
    print_to(name, NAME_SIZE, "%s", claim.name);
    return true;
}

bool store_find_player(Store *store, const char *name, int64_t *player, char spelling[NAME_SIZE],
                       Error *error) {
    *player = 0;
    return name_look_up(store->reader, "SELECT id, name FROM players WHERE NOT banned", name,
                        player, spelling, error);
}

void store_save_settings(Store *store, const Text *settings) {
    Job job = {.kind = JOB_SETTINGS, .text = {.failed = settings->failed}};
    text_add(&job.text, text_string(settings));
    queue_submit(store, job);
}
