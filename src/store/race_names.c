#include "race_names.h"

#include <string.h>

/* A blank name also takes the player's number away, so that the run is not used as a recorded
 * opponent again. */
static void set_name(Racer *racer, const char *name) {
    PRINT(racer->name, "%s", name);
    if (!*name) racer->player = NO_PLAYER;
}

bool race_update_names(sqlite3 *database, RaceRecord *record, int64_t owners[RACE_SLOTS],
                       Error *error) {
    for (int slot = 0; slot < record->count; slot++) {
        Racer *racer = &record->entrants[slot].racer;
        owners[slot] = racer->player;
        /* A program races under its player's name, with no number. */
        const bool by_name = racer->program && !has_prefix(racer->name, GUEST_PREFIX);
        if (racer->player <= 0 && !by_name) continue;
        sqlite3_stmt *row = database_query(database,
                                           by_name ? "SELECT id, name FROM players WHERE name = ?2"
                                                   : "SELECT id, name FROM players WHERE id = ?1",
                                           VALUES(NUMBER(racer->player), STRING(racer->name)));
        char name[NAME_SIZE] = "";
        owners[slot] = NO_PLAYER;
        if (next_row(row)) {
            owners[slot] = sqlite3_column_int64(row, 0);
            column_label(row, 1, name, sizeof name);
        }
        if (!database_finish(database, row, error)) return false;
        set_name(racer, name);
    }
    return true;
}

bool race_write_record(sqlite3 *database, int64_t id, const RaceRecord *record, Error *error) {
    const char *winner = "";
    bool has_runs = false;
    for (const Entrant *entrant = record->entrants; entrant < record->entrants + record->count;
         entrant++) {
        if (entrant->finish.place == 1 && entrant->finish.status != UNFINISHED)
            winner = entrant->racer.name;
        has_runs |= entrant_is_rated(entrant) && entrant->finish.status == FINISHED;
    }
    Text text = {0};
    race_record_write(&text, record);
    const bool ok =
        text_ok(&text, error) &&
        database_run(database,
                     "UPDATE races SET has_runs = ?, winner = ?, bytes = ?, card = ? WHERE id = ?",
                     VALUES(NUMBER(has_runs), STRING(winner), NUMBER(text.length),
                            STRING(text.bytes), NUMBER(id)),
                     error);
    text_free(&text);
    return ok;
}

typedef struct {
    int64_t player;
    const char *old_name, *new_name;
} Renaming;

static bool rename_in_race(sqlite3 *database, int64_t id, Renaming renaming, Error *error) {
    Text text = {0};
    RaceRecord record = {0};
    Error ignored;
    bool ok = database_read_text(database, "SELECT card FROM races WHERE id = ?1",
                                 VALUES(NUMBER(id)), &text, error);
    if (ok && text.length && race_record_parse(text.bytes, &record, &ignored)) {
        for (int slot = 0; slot < record.count; slot++) {
            Racer *racer = &record.entrants[slot].racer;
            if (racer->player == renaming.player ||
                (racer->program && strcmp(racer->name, renaming.old_name) == 0))
                set_name(racer, renaming.new_name);
        }
        ok = race_write_record(database, id, &record, error);
    } else if (ok) {
        /* A damaged record cannot be watched, and must not keep the name. */
        ok = database_run(database,
                          "UPDATE races SET winner = '', bytes = 0, card = '' WHERE id = ?1",
                          VALUES(NUMBER(id)), error);
    }
    race_record_free(&record);
    text_free(&text);
    return ok;
}

bool races_rename_player(sqlite3 *database, int64_t player, const char *old_name,
                         const char *new_name, Error *error) {
    sqlite3_stmt *row = database_query(database, "SELECT race FROM entries WHERE player = ?1",
                                       VALUES(NUMBER(player)));
    bool ok = true;
    while (ok && next_row(row))
        ok = rename_in_race(database, sqlite3_column_int64(row, 0),
                            (Renaming){player, old_name, new_name}, error);
    return database_finish(database, row, error) && ok;
}

bool races_remove_player(sqlite3 *database, int64_t player, const char *name, Error *error) {
    static const char *const steps[] = {
        /* A private race that nobody is left to see. */
        ("DELETE FROM races WHERE id IN (SELECT race FROM entries WHERE player = ?1) AND NOT open"
         " AND NOT EXISTS (SELECT 1 FROM entries WHERE race = id AND place AND player != ?1)"),
        "DELETE FROM entries WHERE player = ?1", "DELETE FROM ratings WHERE player = ?1", NULL};
    return races_rename_player(database, player, name, "", error) &&
           database_run_each(database, steps, VALUES(NUMBER(player)), error);
}
