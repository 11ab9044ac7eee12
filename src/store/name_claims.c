/* Compares a name with those that a server has already. */
#include "players_sql.h"

#include <mazeplay/engine/race/bot.h>
#include <mazeplay/store/names.h>

#include <string.h>

/* Guests race as "guest 1", so a number after that word does not make it another name. */
static bool check_not_built_in(const char *name, Error *error) {
    NameForms wanted, stem, other;
    char letters[NAME_SIZE];
    size_t length = strlen(name);
    while (length && strchr("0123456789_-.", name[length - 1])) length--;
    if (!name_forms(name, &wanted, error) ||
        !name_forms(PRINT(letters, "%.*s", (int)length, name), &stem, error) ||
        !name_forms("guest", &other, error))
        return false;
    if (names_are_confusable(&stem, &other)) return fail(error, "That name is taken by guests.");
    for (int number = 0; number < RACE_SLOTS; number++) {
        if (!name_forms(bot_racer(number, 0).name, &other, error)) return false;
        if (names_are_confusable(&wanted, &other))
            return fail(error, "That name is taken by a bot.");
    }
    return true;
}

/* `row` has a name, and whether it is reserved. */
static bool check_against(const NameForms *wanted, sqlite3_stmt *row, Error *error) {
    NameForms other;
    if (!name_forms(column_text(row, 0), &other, error)) return false;
    if (!names_are_confusable(wanted, &other)) return true;
    if (sqlite3_column_int(row, 1))
        return fail(error, "That name is taken: the organiser has reserved it.");
    return names_are_equal(wanted, &other)
               ? fail_as(ERROR_TAKEN, error, "That name is taken.")
               : fail_as(ERROR_TAKEN, error, "That name is taken: it looks like %s.",
                         column_text(row, 0));
}

static bool check_free(sqlite3 *database, const NameClaim *claim, int64_t since, Error *error) {
    NameForms wanted;
    if (!name_forms(claim->name, &wanted, error)) return false;
    sqlite3_stmt *row =
        database_query(database,
                       "SELECT name, 0 FROM players WHERE id != ?1 AND named_at >= ?2 UNION ALL"
                       " SELECT name, 1 FROM reserved_names WHERE NOT (?3 AND player IN (0, ?1))",
                       VALUES(NUMBER(claim->player), NUMBER(since), NUMBER(claim->by_organiser)));
    bool ok = true;
    while (ok && next_row(row)) ok = check_against(&wanted, row, error);
    return database_finish(database, row, error) && ok;
}

bool name_claim_begin(sqlite3 *database, NameClaim *claim, const char *typed, Error *error) {
    claim->checked_at = unix_seconds();
    return name_normalise(typed, claim->name, error) && check_not_built_in(claim->name, error) &&
           check_free(database, claim, INT64_MIN, error);
}

bool name_claim_confirm(sqlite3 *database, const NameClaim *claim, Error *error) {
    /* A name that the first check missed may have been dated some time before its commit. */
    enum { MARGIN_SECONDS = 60 };
    return check_free(database, claim, claim->checked_at - MARGIN_SECONDS, error);
}

static bool is_ascii(const char *text) {
    while (*text && (uint8_t)*text < 0x80) text++;
    return !*text;
}

/* SQLite knows the cases of ASCII only, which spares most look-ups the loading of ICU. */
bool name_look_up(sqlite3 *database, const char *names, const char *name, int64_t *id,
                  char spelling[NAME_SIZE], Error *error) {
    NameForms wanted, other;
    char sql[256];
    const bool ascii = is_ascii(name);
    if (!ascii && !name_forms(name, &wanted, error)) return false;
    sqlite3_stmt *row = database_query(
        database, PRINT(sql, "SELECT * FROM (%s)%s", names, ascii ? " WHERE name = ?1" : ""),
        VALUES(STRING(name)));
    bool found = false;
    while (!found && next_row(row))
        found = ascii || (name_forms(column_text(row, 1), &other, error) &&
                          names_are_equal(&wanted, &other));
    if (found) {
        *id = sqlite3_column_int64(row, 0);
        column_label(row, 1, spelling, NAME_SIZE);
    }
    return database_finish(database, row, error) &&
           (found || fail_as(ERROR_NOT_FOUND, error, "no player is called '%.64s'", name));
}
