#include "fingerprint.h"
#include "players_sql.h"

#include <mazeplay/store/keys.h>

#include <errno.h>
#include <string.h>
#include <sys/random.h>
#include <unistd.h>

/* These lack the characters that are easily misread. A code begins with a digit, so that it is not
 * taken for a name, and has over 37 bits. */
#define DIGITS "23456789"
static const char CODE_ALPHABET[] = DIGITS "ABCDEFGHJKMNPQRSTUVWXYZ";
enum { HALF_CODE = 4, CODE_SECONDS = LINK_CODE_MINUTES * 60 };

bool is_link_code(const char *text) {
    return strlen(text) == 2 * HALF_CODE + 1 && strchr(DIGITS, *text) && text[HALF_CODE] == '-';
}

static bool random_code(LinkCode *code, Error *error) {
    uint64_t bits;
    if (getentropy(&bits, sizeof bits) != 0)
        return fail(error, "cannot make a code: %s", strerror(errno));
    *code = (LinkCode){""};
    for (int i = 0; i < 2 * HALF_CODE; i++) {
        const size_t choices = strlen(i ? CODE_ALPHABET : DIGITS);
        PRINT_MORE(code->text, "%s%c", i == HALF_CODE ? "-" : "", CODE_ALPHABET[bits % choices]);
        bits /= choices;
    }
    return true;
}

static bool count_keys(sqlite3 *database, int64_t player, int64_t *count, Error *error) {
    return database_number(database, count,
                           "SELECT count(*) FROM player_keys own WHERE player = ?1"
                           " AND " IS_CURRENT_KEY,
                           VALUES(NUMBER(player)), error);
}

/* Keys are added only by a code, and a player has one code at a time. So this bounds the keys. */
static bool save_code(sqlite3 *database, int64_t player, const LinkCode *code, Error *error) {
    int64_t keys;
    return player_may_write(database, player, error) &&
           count_keys(database, player, &keys, error) &&
           (keys < KEYS_PER_PLAYER ||
            fail(error, "You have %d keys, which is the most. Remove one first.",
                 KEYS_PER_PLAYER)) &&
           database_run(database,
                        "INSERT OR REPLACE INTO link_codes VALUES (?1, replace(?2, '-', ''), ?3)",
                        VALUES(NUMBER(player), STRING(code->text), NUMBER(unix_seconds())), error);
}

bool store_make_link_code(Store *store, LinkCode *code, Error *error) {
    return random_code(code, error) && player_write_begin(store, error) &&
           database_end(store->reader, save_code(store->reader, store->player, code, error), error);
}

static bool move_key(sqlite3 *database, const char *key, int64_t player, Error *error) {
    int64_t former, former_keys;
    if (!database_number(database, &former, "SELECT " PLAYER_OF_KEY, VALUES(STRING(key)), error) ||
        (former && !player_may_write(database, former, error)) ||
        !count_keys(database, former, &former_keys, error))
        return false;
    if (former == player)
        return fail(error, "That code is for this key's own player. Enter it with your other key.");
    const SqlValue values[] = {STRING(key), NUMBER(player), NUMBER(unix_seconds()), NUMBER(former),
                               NUMBER(former_keys > 1)};
    return database_run(database,
                        "DELETE FROM player_keys WHERE key = ?1"
                        " AND (player = ?2 OR (player = ?4 AND ?5))",
                        values, COUNT(values), error) &&
           database_run(database, "INSERT INTO player_keys VALUES (NULL, ?1, ?2, ?3)", values,
                        COUNT(values), error) &&
           database_run(database, "DELETE FROM link_codes WHERE player IN (?2, ?4)", values,
                        COUNT(values), error);
}

/* A wrong code is no failure here, since the count of it has to be committed. */
static bool try_code(sqlite3 *database, const char *key, const char *typed, const char *address,
                     int64_t *player, Error *error) {
    static const char busy[] = "Too many wrong codes have been tried. Try again in a minute.";
    const AttemptLimit limits[] = {
        {"key", (int64_t)(scramble_text(key) >> 1), GUESSES_PER_KEY, CODE_SECONDS,
         "Too many wrong codes from this key. Try again in ten minutes."},
        {"address", address_hash(address), GUESSES_PER_ADDRESS_MINUTE, 60, busy},
        {"server", 0, GUESSES_PER_SERVER_MINUTE, 60, busy}};
    bool ok = true;
    for (size_t i = 0; ok && i < COUNT(limits); i++)
        ok = attempt_allowed(database, &limits[i], error);
    ok = ok && database_number(database, player,
                               "SELECT max(player) FROM link_codes WHERE abs(made_at - ?2) < ?3"
                               " AND code = upper(replace(replace(?1, '-', ''), ' ', ''))",
                               VALUES(STRING(typed), NUMBER(unix_seconds()), NUMBER(CODE_SECONDS)),
                               error);
    if (ok && *player) return move_key(database, key, *player, error);
    for (size_t i = 0; ok && i < COUNT(limits); i++)
        ok = attempt_count(database, &limits[i], error);
    return ok;
}

bool store_link(Store *store, const char *key, const char *typed, const char *address,
                Error *error) {
    int64_t player = 0;
    return player_write_begin(store, error) &&
           database_end(store->reader, try_code(store->reader, key, typed, address, &player, error),
                        error) &&
           (player || fail(error, "That code is wrong, used, or more than ten minutes old."));
}

static bool key_from_row(sqlite3_stmt *row, PlayerKey *key, Error *error) {
    const char *text = column_text(row, 1);
    const size_t type_length = strcspn(text, " ");
    *key = (PlayerKey){.id = sqlite3_column_int64(row, 0),
                       .added_at = sqlite3_column_int64(row, 2),
                       .in_use = sqlite3_column_int(row, 3)};
    make_printable(PRINT(key->type, "%.*s", (int)type_length, text));
    column_label(row, 4, key->former_player, sizeof key->former_player);
    return key_fingerprint(text + type_length, key->fingerprint, sizeof key->fingerprint, error);
}

bool store_keys(Store *store, const char *key_in_use, KeyList *list, Error *error) {
    sqlite3_stmt *row = database_query(
        store->reader,
        "SELECT id, key, added_at, key = ?1, (SELECT name FROM player_keys earlier JOIN players"
        "  ON players.id = player WHERE key = own.key AND earlier.id < own.id"
        "  ORDER BY earlier.id DESC)"
        " FROM player_keys own WHERE player = ?2 AND " IS_CURRENT_KEY " ORDER BY id",
        VALUES(STRING(key_in_use), NUMBER(store->player)));
    bool ok = true;
    for (list->count = 0; ok && list->count < KEYS_PER_PLAYER && next_row(row); list->count++)
        ok = key_from_row(row, &list->keys[list->count], error);
    return database_finish(store->reader, row, error) && ok;
}

/* The player's code goes too, since whoever holds the removed key may have asked for it. */
static bool remove_key(sqlite3 *database, int64_t player, int64_t id, Text *key, Error *error) {
    const SqlValue values[] = {NUMBER(player), NUMBER(id)};
    int64_t keys;
    return player_may_write(database, player, error) &&
           count_keys(database, player, &keys, error) &&
           (keys > 1 || fail(error, "That is your only key. Link another before you remove it.")) &&
           database_read_text(database, "SELECT key FROM player_keys WHERE player = ?1 AND id = ?2",
                              values, 2, key, error) &&
           database_run(database, "DELETE FROM player_keys WHERE id = ?2", values, 2, error) &&
           database_run(database, "DELETE FROM link_codes WHERE player = ?1", values, 1, error);
}

bool store_unlink(Store *store, int64_t id, Text *key, Error *error) {
    return player_write_begin(store, error) &&
           database_end(store->reader, remove_key(store->reader, store->player, id, key, error),
                        error);
}
