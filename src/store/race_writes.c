/* Inserts a finished race, updates the ratings and deletes old races. */
#include "database.h"
#include "race_names.h"

#include <stdlib.h>

/* A recorded run or a program's gets an entry with a place of 0, by which its name is found. */
static bool insert_racer(sqlite3 *database, int64_t race, int64_t player, const Entrant *entrant,
                         Error *error) {
    const Finish finish = entrant->finish;
    const bool in_person = entrant->racer.kind == RACER_PERSON && !entrant->racer.program;
    const SqlValue values[] = {NUMBER(player),
                               NUMBER(race),
                               NUMBER(in_person ? finish.place : 0),
                               NUMBER(HOSTED_RACES_PER_PLAYER),
                               NUMBER(INITIAL_RATING),
                               NUMBER(finish.rating_change),
                               NUMBER(finish.status == FINISHED && finish.place == 1)};
    static const char add_entry[] = "INSERT OR IGNORE INTO entries VALUES (?1, ?2, ?3)";
    static const char delete_old_races[] =
        "DELETE FROM races WHERE id IN (SELECT race FROM entries WHERE player = ?1 AND place"
        "  ORDER BY race DESC LIMIT -1 OFFSET ?4) AND NOT EXISTS (SELECT 1 FROM entries AS kept"
        "  WHERE kept.race = id AND kept.place AND (SELECT count(*) FROM entries"
        "   WHERE player = kept.player AND place AND race > kept.race) < ?4)";
    static const char update_rating[] =
        "INSERT INTO ratings VALUES (?1, ?5 + ?6, 1, ?7) ON CONFLICT (player) DO UPDATE SET"
        " rating = rating + ?6, races = races + 1, wins = wins + ?7";
    return database_run(database, add_entry, values, COUNT(values), error) &&
           database_run(database, delete_old_races, values, COUNT(values), error) &&
           (!entrant_is_rated(entrant) ||
            database_run(database, update_rating, values, COUNT(values), error));
}

static bool insert_race(sqlite3 *database, const Job *job, RaceRecord *record, Error *error) {
    if (!database_run(database,
                      "INSERT OR IGNORE INTO races VALUES (NULL, ?, ?, ?, ?, 0, ?, ?, '', 0, '')",
                      VALUES(NUMBER(record->id), NUMBER(job->when), NUMBER(record->bots_are_rated),
                             NUMBER(race_record_board_hash(record)), NUMBER(record->count),
                             STRING(record->title)),
                      error))
        return false;
    if (!sqlite3_changes(database)) return true;
    const int64_t id = sqlite3_last_insert_rowid(database);
    int64_t owners[RACE_SLOTS];
    /* A race whose record is too long still counts, but is saved without it and cannot be
     * watched. It is ranked first, while a player who has just been removed is still a rival. */
    bool ok =
        rank_race(database, record, job->when, error) &&
        race_update_names(database, record, owners, error) &&
        (job->text.length > HOSTED_RACE_BYTES || race_write_record(database, id, record, error));
    for (int slot = 0; ok && slot < record->count; slot++)
        ok = owners[slot] == NO_PLAYER ||
             insert_racer(database, id, owners[slot], &record->entrants[slot], error);
    return ok && database_run(database, "DELETE FROM races WHERE id <= ?1 - ?2",
                              VALUES(NUMBER(id), NUMBER(HOSTED_RACES)), error);
}

bool write_race(sqlite3 *database, const Job *job, Error *error) {
    RaceRecord record = {0};
    char *text = copy_string(text_string(&job->text), error);
    const bool parsed = text && race_record_parse(text, &record, error);
    if (text && !parsed) error->kind = ERROR_REJECTED;
    const bool ok = parsed && insert_race(database, job, &record, error);
    race_record_free(&record);
    free(text);
    return ok;
}

static bool upgrade_race(sqlite3 *database, sqlite3_stmt *row, Error *error) {
    RaceRecord record = {0};
    int64_t owners[RACE_SLOTS];
    Error ignored;
    char *text = copy_string(column_text(row, 2), error);
    const bool parsed = text && race_record_parse(text, &record, &ignored);
    bool ok =
        text && (!parsed || (rank_race(database, &record, sqlite3_column_int64(row, 1), error) &&
                             race_update_names(database, &record, owners, error)));
    const int64_t id = sqlite3_column_int64(row, 0);
    for (int slot = 0; ok && parsed && slot < record.count; slot++)
        ok = owners[slot] == NO_PLAYER ||
             database_run(database, "INSERT OR IGNORE INTO entries VALUES (?1, ?2, 0)",
                          VALUES(NUMBER(owners[slot]), NUMBER(id)), error);
    race_record_free(&record);
    free(text);
    return ok;
}

bool rank_stored_races(sqlite3 *database, Error *error) {
    sqlite3_stmt *row =
        database_query(database, "SELECT id, finished, card FROM races WHERE bytes", NO_VALUES);
    bool ok = true;
    while (ok && next_row(row)) ok = upgrade_race(database, row, error);
    return database_finish(database, row, error) && ok;
}
