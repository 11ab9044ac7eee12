/* Queues finished races for saving, and reads races and ratings. */
#include "database.h"

#include <mazeplay/store/races.h>

int64_t store_player(const Store *store) {
    return store->player;
}

void store_save_race(Store *store, const RaceRecord *record) {
    bool named = false;
    for (const Entrant *entrant = record->entrants; entrant < record->entrants + record->count;
         entrant++)
        named |= entrant->racer.kind == RACER_PERSON && entrant->racer.player != NO_PLAYER;
    if (!named) return;
    Job job = {.kind = JOB_RACE, .id = record->id, .when = unix_seconds()};
    race_record_write(&job.text, record);
    queue_submit(store, job);
}

#define RATINGS "SELECT coalesce(name, ''), rating, races, wins, player = ?1"
#define OF_PLAYERS " FROM ratings AS own LEFT JOIN players ON players.id = player"

static Rating rating_from_row(sqlite3_stmt *row, int place) {
    Rating rating = {.place = place,
                     .rating = sqlite3_column_int(row, 1),
                     .races = sqlite3_column_int(row, 2),
                     .wins = sqlite3_column_int(row, 3),
                     .mine = sqlite3_column_int(row, 4)};
    column_label(row, 0, rating.name, sizeof rating.name);
    return rating;
}

Rating store_rating(Store *store) {
    sqlite3_stmt *row = database_query(
        store->reader,
        RATINGS ", (SELECT count(*) FROM (SELECT 1 FROM ratings WHERE rating >= own.rating AND"
                " (rating > own.rating OR player <= ?1) LIMIT ?2 + 1))" OF_PLAYERS
                " WHERE player = ?1",
        VALUES(NUMBER(store->player), NUMBER(PLACES_COUNTED)));
    const Rating own = next_row(row) ? rating_from_row(row, sqlite3_column_int(row, 5))
                                     : (Rating){.rating = INITIAL_RATING, .mine = true};
    sqlite3_finalize(row);
    return own;
}

int store_ratings(Store *store, Rating ratings[TABLE_ROWS + 1]) {
    sqlite3_stmt *row =
        database_query(store->reader, RATINGS OF_PLAYERS " ORDER BY rating DESC, player LIMIT ?2",
                       VALUES(NUMBER(store->player), NUMBER(TABLE_ROWS)));
    int count = 0;
    for (; next_row(row); count++) ratings[count] = rating_from_row(row, count + 1);
    sqlite3_finalize(row);
    const Rating own = store_rating(store);
    if (own.place > count) ratings[count++] = own;
    return count;
}

bool store_has_imported_races(Store *store) {
    int64_t count;
    Error ignored;
    return database_number(store->reader, &count,
                           "SELECT count(*) FROM imported WHERE kind = 'races'", NO_VALUES,
                           &ignored) &&
           count;
}

int store_past_races(Store *store, PastRace *races, int max) {
    /* Each kind gets half of the list, so that public races cannot crowd out the player's own.
     * A racer who did not finish has a stored place too, but that only orders the results. The
     * record's line for that place says which it is. */
    sqlite3_stmt *row = database_query(
        store->reader,
        "SELECT id, finished, title, winner, racers, place > 0, CASE WHEN place AND NOT"
        " instr(card, char(10) || 'finish unfinished ' || place || ' ') THEN place END FROM races"
        " LEFT JOIN entries ON race = id AND player = ?1 WHERE bytes AND id IN ("
        "  SELECT * FROM (SELECT race FROM entries WHERE player = ?1 AND place ORDER BY race DESC"
        "   LIMIT ?2 / 2) UNION"
        "  SELECT * FROM (SELECT id FROM races WHERE open ORDER BY id DESC LIMIT ?2 / 2))"
        " ORDER BY id DESC",
        VALUES(NUMBER(store->player), NUMBER(max)));
    int count = 0;
    for (; next_row(row); count++) {
        PastRace *race = &races[count];
        *race = (PastRace){sqlite3_column_int64(row, 0), sqlite3_column_int64(row, 1),
                           .racers = sqlite3_column_int(row, 4),
                           .took_part = sqlite3_column_int(row, 5),
                           .place = sqlite3_column_int(row, 6)};
        column_label(row, 2, race->title, sizeof race->title);
        column_label(row, 3, race->winner, sizeof race->winner);
    }
    sqlite3_finalize(row);
    return count;
}

bool store_race(Store *store, int64_t id, RaceRecord *record, Error *error) {
    Text text = {0};
    *record = (RaceRecord){0};
    const bool ok = database_read_text(store->reader, "SELECT card FROM races WHERE id = ?1",
                                       VALUES(NUMBER(id)), &text, error) &&
                    race_record_parse(text.bytes, record, error);
    text_free(&text);
    return ok;
}

bool store_race_to_rerun(Store *store, const RaceRecord *field, const int64_t *excluded,
                         size_t excluded_count, int64_t *id) {
    _Static_assert(RACE_SLOTS == 16, "the query has a parameter for each slot");
    SqlValue players[RACE_SLOTS];
    for (int slot = 0; slot < RACE_SLOTS; slot++)
        players[slot] =
            NUMBER(slot < field->count ? field->entrants[slot].racer.player : NO_PLAYER);
    sqlite3_stmt *row = database_query(
        store->reader,
        "SELECT id, board FROM (SELECT id, board FROM races WHERE open AND has_runs AND bytes"
        "  ORDER BY id DESC LIMIT 100) WHERE board NOT IN (SELECT board FROM entries JOIN races"
        "  ON race = id WHERE player IN (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?))"
        " ORDER BY random()",
        players, RACE_SLOTS);
    bool found = false;
    while (!found && next_row(row)) {
        *id = sqlite3_column_int64(row, 0);
        found = true;
        for (size_t i = 0; i < excluded_count; i++)
            found = found && excluded[i] != sqlite3_column_int64(row, 1);
    }
    sqlite3_finalize(row);
    return found;
}
