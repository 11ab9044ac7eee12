/* Sums a month's ladder, and notes what each race is worth to it. */
#include "database.h"
#include "ranking.h"

#include <mazeplay/base/bits.h>
#include <mazeplay/base/date.h>
#include <mazeplay/store/ladder.h>

#include <stdlib.h>

/* The bonus is rounded down, so that only the first gets all of it. */
static int points_for(size_t beaten, size_t others) {
    return LADDER_FINISH_POINTS + (others ? (int)(LADDER_BONUS_POINTS * beaten / others) : 0);
}

/* The others are those who count for a rating: no bots, recordings, guests or programs. */
static int race_points(const RaceRecord *record, const Entrant *own) {
    size_t others = 0, beaten = 0;
    for (const Entrant *other = record->entrants; other < record->entrants + record->count;
         other++) {
        if (other == own || !entrant_is_rated(other)) continue;
        others++;
        beaten += other->finish.place > own->finish.place;
    }
    return others && entrant_is_rated(own) && own->finish.status == FINISHED
               ? points_for(beaten, others)
               : 0;
}

bool rank_race(sqlite3 *database, const RaceRecord *record, int64_t finished, Error *error) {
    const int64_t day = local_day(finished);
    const DateText date = day_write(day), expired = day_write(day - HOSTED_DAYS);
    for (const Entrant *own = record->entrants; own < record->entrants + record->count; own++) {
        const int points = race_points(record, own);
        if (points &&
            !database_run(database,
                          "INSERT INTO race_days SELECT ?1, id, ?3 FROM players WHERE id = ?2"
                          " ON CONFLICT (day, player) DO UPDATE SET points = max(points, ?3)",
                          VALUES(STRING(date.text), NUMBER(own->racer.player), NUMBER(points)),
                          error))
            return false;
    }
    return database_run(database, "DELETE FROM race_days WHERE day <= ?1",
                        VALUES(STRING(expired.text)), error);
}

typedef struct {
    int64_t player;
    int daily_points, race_points;
    uint32_t days; /* a bit for each day of the month */
} Total;

typedef struct {
    Total *items;
    size_t count, capacity;
} Totals;

/* clang-format off */
#define DAY_TABLE(kind, index) \
    "SELECT player, rushed = 0, 0 FROM bests INDEXED BY " index " WHERE kind = '" kind "'" \
    " AND entry = ?1 AND " NO_PROGRAM("") " ORDER BY " RANKING("")

/* Each lists the results of the date ?1: the player, whether the result takes a place, and any
 * points for racing. Those that take a place come first, in their order. A run that was too fast
 * takes none, and nor does a descent that ended with no score. */
static const char *const RESULTS[] = {
    DAY_TABLE("daily", "bests_of_day"),
    DAY_TABLE("puzzle", "bests_of_puzzle"),
    ("SELECT player, score > 0, 0 FROM daily_descents WHERE day = ?1"
     " ORDER BY score DESC, steps, player"),
    "SELECT player, 0, points FROM race_days WHERE day = ?1"};
/* clang-format on */

static bool add_results(sqlite3 *database, const char *sql, int64_t day, Totals *totals,
                        Error *error) {
    const DateText date = day_write(day);
    const uint32_t day_bit = 1U << (date_of_day(day).day - 1);
    const size_t first = totals->count;
    size_t placed = 0;
    sqlite3_stmt *row = database_query(database, sql, VALUES(STRING(date.text)));
    while (next_row(row)) {
        Total *items =
            reserve(totals->items, &totals->capacity, totals->count + 1, sizeof *items, error);
        if (!items) {
            sqlite3_finalize(row);
            return false;
        }
        totals->items = items;
        items[totals->count++] = (Total){.player = sqlite3_column_int64(row, 0),
                                         .race_points = sqlite3_column_int(row, 2),
                                         .days = day_bit};
        placed += sqlite3_column_int(row, 1) != 0;
    }
    for (size_t i = 0; i < placed; i++)
        totals->items[first + i].daily_points = points_for(placed - 1 - i, placed - 1);
    return database_finish(database, row, error);
}

static int by_player(const void *a, const void *b) {
    const Total *one = a, *other = b;
    return (one->player > other->player) - (one->player < other->player);
}

static int points_of(const Total *total) {
    return total->daily_points + total->race_points;
}

static int by_points(const void *a, const void *b) {
    const int behind = points_of(b) - points_of(a);
    return behind ? behind : by_player(a, b);
}

/* Leaves one total for each player. Doing that after each day bounds the memory by the players. */
static void merge_totals(Totals *totals) {
    if (!totals->count) return;
    qsort(totals->items, totals->count, sizeof *totals->items, by_player);
    Total *last = totals->items;
    for (const Total *next = last + 1; next < totals->items + totals->count; next++)
        if (next->player != last->player) *++last = *next;
        else {
            last->daily_points += next->daily_points;
            last->race_points += next->race_points;
            last->days |= next->days;
        }
    totals->count = (size_t)(last - totals->items) + 1;
}

static bool add_row(Store *store, const Total *total, int place, Ladder *ladder, Error *error) {
    LadderRow *added = &ladder->rows[ladder->count++];
    *added = (LadderRow){place, total->daily_points, total->race_points,
                         .days = bit_count(total->days), .mine = total->player == store->player};
    sqlite3_stmt *row = database_query(store->reader, "SELECT name FROM players WHERE id = ?1",
                                       VALUES(NUMBER(total->player)));
    if (next_row(row)) column_label(row, 0, added->name, sizeof added->name);
    return database_finish(store->reader, row, error);
}

bool store_ladder(Store *store, int64_t day, Ladder *ladder, Error *error) {
    const Date date = date_of_day(day);
    const int64_t first = day - date.day + 1;
    Totals totals = {0};
    bool ok = true;
    for (day = first; ok && day < first + days_in_month(date); day++) {
        for (size_t i = 0; ok && i < COUNT(RESULTS); i++)
            ok = add_results(store->reader, RESULTS[i], day, &totals, error);
        merge_totals(&totals);
    }
    if (totals.count) qsort(totals.items, totals.count, sizeof *totals.items, by_points);
    ladder->count = 0;
    for (size_t i = 0, ahead = 0; ok && i < totals.count; i++) {
        const Total *total = &totals.items[i];
        if (points_of(total) < points_of(&totals.items[ahead])) ahead = i;
        if (i < TABLE_ROWS || total->player == store->player)
            ok = add_row(store, total, (int)ahead + 1, ladder, error);
    }
    free(totals.items);
    return ok;
}

int64_t store_first_ranked_day(Store *store) {
    Text date = {0};
    Error ignored;
    int64_t day;
    const bool found =
        database_read_text(
            store->reader,
            "SELECT coalesce(min(day), '') FROM (SELECT min(day) AS day FROM race_days"
            " UNION ALL SELECT min(day) FROM daily_descents"
            " UNION ALL SELECT min(entry) FROM bests INDEXED BY bests_of_day WHERE kind = 'daily'"
            " UNION ALL SELECT min(entry) FROM bests INDEXED BY bests_of_puzzle"
            "  WHERE kind = 'puzzle')",
            NO_VALUES, &date, &ignored) &&
        day_parse(text_string(&date), &day, &ignored);
    text_free(&date);
    return found ? MIN(day, today()) : today();
}
