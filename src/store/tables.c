/* Reads the score tables. On a server each query walks an index in order and sorts nothing. */
#include "database.h"
#include "ranking.h"

/* clang-format off */
#define NAME_OF(row) "coalesce((SELECT name FROM players WHERE players.id = " row "player), '')"
#define MEDAL \
    HAS_MEDAL " OR (b.kind = 'campaign' AND EXISTS (SELECT 1 FROM bests m WHERE" \
    " (m.player, m.kind, m.subject, m.entry) = (b.player, 'medal', b.subject, b.entry)))"
#define BEST_RUNS(stars, place, index) \
    "SELECT id, mode, " NAME_OF("b.") ", level, title, maze, rules, date(finished), b.steps, par," \
    " b.time, " stars ", 1, b.hinted, b.player = ?1, b.rushed, " place ", " MEDAL \
    " FROM bests b " index " CROSS JOIN scores ON id = score WHERE "
#define OWN(stars, kind) BEST_RUNS(stars, "0", "") "b.player = ?1 AND kind = '" kind "' "
#define STANDINGS(place) \
    "SELECT 0, 'campaign', " NAME_OF("b.") ", '', '', '', '', date(finished), steps, par, time," \
    " -minus_stars, levels, hinted, player = ?1, rushed, " place ", 0 FROM standings b "
/* A place is found by counting the rows ahead, which takes time for each, so it stops at ?4. */
#define PLACE(rivals, order) \
    "1 + (SELECT count(*) FROM (SELECT 1 FROM " rivals \
    " (" order("a.") ") < (" order("b.") ") LIMIT ?4))"
#define OF_THE_DAY(row, kind) row "kind = '" kind "' AND " row "entry = ?2"
#define DAY_TABLE(kind, index) { \
    BEST_RUNS("stars", "0", index) OF_THE_DAY("b.", kind) " AND " NO_PROGRAM("b.") \
    " ORDER BY " RANKING("b.") " LIMIT ?3", \
    BEST_RUNS("stars", PLACE("bests a " index " WHERE " OF_THE_DAY("a.", kind) " AND", RANKING), "") \
    "b.player = ?1 AND subject = '' AND " OF_THE_DAY("b.", kind) " AND " NO_PROGRAM("b.")}

/* ?1 is the player, ?2 the subject, and ?3 the rows that a shared table shows. */
static const struct {
    const char *rows, *own_place;
} TABLES[] = {
    [TABLE_LEVELS] = {OWN("most_stars", "campaign") "AND subject = ?2 ORDER BY entry", NULL},
    [TABLE_ENDLESS] = {OWN("most_stars", "endless") "AND subject = '' ORDER BY entry DESC", NULL},
    [TABLE_DAYS] = {OWN("stars", "daily") "AND subject = '' ORDER BY entry DESC", NULL},
    [TABLE_PUZZLES] = {OWN("stars", "puzzle") "AND subject = '' ORDER BY entry DESC", NULL},
    [TABLE_CODES] = {OWN("stars", "code") "ORDER BY score DESC", NULL},
    [TABLE_OTHERS] = {
        BEST_RUNS("stars", "0", "INDEXED BY bests_loose") "b.player = ?1 AND loose"
        " AND NOT (mode = 'campaign' AND pack = ?2) AND mode != 'endless' ORDER BY score DESC",
        NULL},
    [TABLE_PACK_RUNS] = {
        "SELECT id, mode, '', level, title, maze, rules, date(finished), steps, par, time, stars, 1,"
        " hinted, 1, rushed, 0, " HAS_MEDAL ", pack FROM scores WHERE player = ?1 AND"
        " mode = 'campaign' AND pack != '' ORDER BY level, rushed, hinted, stars DESC, time, steps, id",
        NULL},
    [TABLE_DAY] = DAY_TABLE("daily", "INDEXED BY bests_of_day"),
    [TABLE_PUZZLE_DAY] = DAY_TABLE("puzzle", "INDEXED BY bests_of_puzzle"),
    [TABLE_BOARD] = DAY_TABLE("board", "INDEXED BY bests_of_board"),
    [TABLE_STANDINGS] = {
        STANDINGS("0") "ORDER BY " STANDING("") " LIMIT ?3",
        STANDINGS(PLACE("standings a WHERE", STANDING)) "WHERE player = ?1"},
};
/* clang-format on */

static Score score_from_row(sqlite3_stmt *row) {
    Score score = {.id = sqlite3_column_int64(row, 0),
                   .mode = column_mode(row, 1),
                   .steps = (uint32_t)sqlite3_column_int64(row, 8),
                   .par = (uint32_t)sqlite3_column_int64(row, 9),
                   .time = (uint32_t)sqlite3_column_int64(row, 10),
                   .stars = sqlite3_column_int(row, 11),
                   .levels = sqlite3_column_int(row, 12),
                   .hinted = sqlite3_column_int(row, 13),
                   .mine = sqlite3_column_int(row, 14),
                   .origin = (RunOrigin)clamp(sqlite3_column_int(row, 15), BY_HAND, BY_PROGRAM),
                   .place = sqlite3_column_int(row, 16),
                   .medal = sqlite3_column_int(row, 17)};
    if (sqlite3_column_count(row) > 18) score.pack = column_text(row, 18);
    column_label(row, 2, score.player, sizeof score.player);
    column_label(row, 3, score.level, sizeof score.level);
    column_label(row, 4, score.title, sizeof score.title);
    column_label(row, 5, score.maze, sizeof score.maze);
    column_label(row, 6, score.rules, sizeof score.rules);
    column_label(row, 7, score.date, sizeof score.date);
    return score;
}

bool store_scores(Store *store, ScoreTable table, const char *subject, ScoreVisitor *visit,
                  void *context, Error *error) {
    const char *const queries[] = {TABLES[table].rows, TABLES[table].own_place};
    bool ok = true, more = true, own_seen = false;
    for (size_t i = 0; ok && more && !own_seen && i < COUNT(queries) && queries[i]; i++) {
        sqlite3_stmt *row = database_query(store->reader, queries[i],
                                           VALUES(NUMBER(store->player), STRING(subject),
                                                  NUMBER(TABLE_ROWS), NUMBER(PLACES_COUNTED)));
        for (int place = 1; more && next_row(row); place++) {
            Score score = score_from_row(row);
            score.place = MAX(score.place, place);
            own_seen |= score.mine;
            more = visit(context, &score);
        }
        ok = database_finish(store->reader, row, error);
    }
    return ok;
}

bool store_best(Store *store, const char *maze, const Rules *rules, Score *score) {
    const RulesText rules_text = rules_write(rules);
    sqlite3_stmt *row =
        database_query(store->reader, OWN("stars", "code") "AND subject = ?2 AND entry = ?3",
                       VALUES(NUMBER(store->player), STRING(rules_text.text), STRING(maze)));
    const bool found = next_row(row);
    if (found) *score = score_from_row(row);
    sqlite3_finalize(row);
    return found;
}

static bool copy_first(void *context, const Score *score) {
    *(Score *)context = *score;
    return false;
}

bool store_leader(Store *store, ScoreTable table, const char *subject, Score *score) {
    Error ignored;
    score->place = 0;
    return store_scores(store, table, subject, copy_first, score, &ignored) && score->place;
}

bool store_run_text(Store *store, int64_t score_id, Text *run, Error *error) {
    return database_read_text(store->reader, "SELECT run FROM scores WHERE id = ?1",
                              VALUES(NUMBER(score_id)), run, error);
}

bool store_any_run(Store *store, const char *maze, Text *run, Error *error) {
    return database_read_text(store->reader,
                              "SELECT run FROM scores WHERE player = ?1 AND maze = ?2 AND run != ''"
                              " UNION ALL SELECT run FROM games WHERE player = ?1 AND maze = ?2",
                              VALUES(NUMBER(store->player), STRING(maze)), run, error);
}
