/* Merges an export into a player's own database, where the player's id is 0.
 *
 * A saved game gets a new id whenever it is resumed, so games and descents are known by their runs:
 * two are the same if one run is the start of the other. The table `imported` holds every run,
 * board and total that an import has seen. */
#include "database.h"
#include "transfer_records.h"

#include <mazeplay/store/shelf.h>

typedef struct {
    const char *one, *several; /* what the changed rows are called in the report; may be NULL */
    const char *sql;           /* ?1 is the id of the first new score */
} MergeStep;

/* clang-format off */
#define STARTS(start, text) "(substr(" text ", 1, length(" start ")) = " start ")"
#define RELATED(a, b) "(" STARTS(a, b) " OR " STARTS(b, a) ")"
/* A replay without its last line, "end". */
#define OPEN_RUN(row) "substr(" row "run, 1, length(" row "run) - 5)"
#define NEW_ID "random() & 0x7fffffffffffffff"

#define SEEN(kind) " FROM imported WHERE kind = '" kind "'"
#define REMEMBER(kind, key, value, table) \
    {NULL, NULL, "INSERT OR IGNORE INTO imported SELECT '" kind "', " key ", " value " FROM " table}
/* How much a server's total has grown since the last import of the same player. */
#define PLAYER_ID "(SELECT id FROM new_player)"
#define GROWTH(kind, column) \
    "max(0, " column " - (SELECT coalesce(max(value), 0)" SEEN(kind) " AND key = " PLAYER_ID "))"

/* A game goes ahead of those at home only if it was played later than all of them. */
#define AT_HOME(column) \
    "(SELECT coalesce(max(" column "), 0) FROM" \
    " (SELECT " column " FROM games UNION ALL SELECT " column " FROM descents))"
#define SET_TURNS(table) {NULL, NULL, \
    "UPDATE " table " SET turn = turn +" \
    " iif(left_at > " AT_HOME("left_at") ", max(0, " AT_HOME("turn") "), -0x80000000)"}

#define SAME_SCORE "maze, rules, steps, time, finished"
#define SAME_DAY(day) "(d.player, d.mode, d.day) = (0, n.mode, n." day ")"
#define ADD_DESCENTS(id, day, condition) {"descent", "descents", \
    "INSERT OR IGNORE INTO descents (player, id, day, title, seed, grade, depth, steps, score," \
    " ending, program, left_at, turn, run)" \
    " SELECT 0, " id ", " day ", title, seed, grade, depth, steps, score, ending, program," \
    " left_at, turn, run FROM new_descent n WHERE " condition \
    " AND NOT EXISTS (SELECT 1 FROM descents d WHERE " STARTS("n.run", "d.run") ")" \
    " AND (ending OR NOT EXISTS (SELECT 1" SEEN("descent") " AND key = n.seed AND " \
    RELATED("value", "n.run") "))"}
#define ADD_RANKED \
    "INSERT OR IGNORE INTO daily_descents (day, player, grade, depth, steps, score, won)" \
    " SELECT day, 0, grade, depth, steps, score, "

static const MergeStep BEFORE_RANKING[] = {
    {NULL, NULL, "UPDATE new_score SET finished = iif(finished, datetime(finished, 'unixepoch'), '')"},
    /* A day has one result. A second is kept as a run of that maze in free play. */
    {NULL, NULL,
     "UPDATE new_score AS n SET mode = 'free', level = '' WHERE EXISTS"
     " (SELECT 1 FROM dailies d WHERE " SAME_DAY("level") " AND standing NOT NULL)"},
    {"replay of an earlier score", "replays of earlier scores",
     "UPDATE scores SET run = n.run FROM new_score n WHERE scores.run = '' AND n.run != '' AND"
     " (scores.maze, scores.rules, scores.steps, scores.time, scores.finished) ="
     " (n.maze, n.rules, n.steps, n.time, n.finished)"},
    {"score", "scores",
     "INSERT INTO scores (player, mode, pack, level, title, par, stars, hinted, rushed, run, "
     SAME_SCORE ") SELECT 0, mode, '', level, title, par, stars, hinted, origin, run, " SAME_SCORE
     " FROM new_score WHERE (" SAME_SCORE ") NOT IN (SELECT " SAME_SCORE " FROM scores)"
     " ORDER BY rowid"},
    /* A person's run outranks a program's even with fewer stars, and would take those away. */
    {NULL, NULL,
     "CREATE TEMP TABLE old_stars AS SELECT kind, entry, most_stars AS stars FROM bests"
     " WHERE kind IN ('campaign', 'endless') AND subject = ''"},
};

static const MergeStep AFTER_RANKING[] = {
    {NULL, NULL,
     "UPDATE bests SET most_stars = stars FROM old_stars o WHERE most_stars < stars AND"
     " (player, bests.kind, subject, bests.entry) = (0, o.kind, '', o.entry)"},
    {NULL, NULL, "DROP TABLE old_stars"},
    {"level with more stars", "levels with more stars",
     "UPDATE bests SET most_stars = stars FROM new_stars WHERE most_stars < stars AND"
     " (player, kind, subject, entry) = (0, mode, '', iif(mode = 'endless', level + 0, level))"},

    /* A win lifts the limit that hints have put on the stars. */
    {NULL, NULL, "UPDATE hints SET stars = 3 WHERE maze IN (SELECT maze FROM scores WHERE id >= ?1)"},
    {"maze with hints seen", "mazes with hints seen",
     "INSERT OR IGNORE INTO hints (player, maze, stars, daily)"
     " SELECT 0, maze, iif(maze IN (SELECT maze FROM scores), 3, stars), daily FROM new_hints"},

    SET_TURNS("new_game"),
    SET_TURNS("new_descent"),
    {"game played further", "games played further",
     "UPDATE games SET (begun, steps, time, lost, left_at, turn, run) ="
     " (1, n.steps, n.time, n.lost, n.left_at, max(games.turn, n.turn), n.run) FROM new_game n"
     " WHERE (games.mode, pack, games.level) = (n.mode, '', n.level)"
     " AND length(n.run) > length(games.run) AND " STARTS(OPEN_RUN("games."), "n.run")},
    /* A game that has not been played here since it came, and has now been won there. */
    {NULL, NULL,
     "DELETE FROM games WHERE " OPEN_RUN("") " IN (SELECT value" SEEN("game") ") AND EXISTS"
     " (SELECT 1 FROM scores s WHERE s.id >= ?1 AND " STARTS(OPEN_RUN("games."), "s.run") ")"},
    {"unfinished game", "unfinished games",
     "INSERT INTO games (id, player, mode, pack, level, title, maze, rules, steps, time, begun,"
     " lost, left_at, turn, run) SELECT " NEW_ID ", 0, mode, '', level, title, maze, rules, steps,"
     " time, 1, lost, left_at, turn, run FROM new_game n"
     " WHERE NOT EXISTS (SELECT 1 FROM games g WHERE " STARTS(OPEN_RUN("n."), "g.run") ")"
     " AND NOT EXISTS (SELECT 1" SEEN("game") " AND key = n.mode || n.level AND "
     RELATED("value", OPEN_RUN("n.")) ")"
     /* It would take the place of the attempt that was made here. */
     " AND NOT EXISTS (SELECT 1 FROM dailies d WHERE " SAME_DAY("level") " AND (standing NOT NULL OR"
     "  actions AND NOT EXISTS (SELECT 1 FROM new_attempt a WHERE (a.mode, a.day) = (d.mode, d.day)"
     "   AND " STARTS("d.run", "moves") ")))"},
    REMEMBER("game", "mode || level", OPEN_RUN(""), "new_game"),

    /* A day that was solved here too late, and there in time, keeps the streak. */
    {"day for a streak", "days for a streak",
     "UPDATE dailies AS d SET standing = 1 FROM new_daily n"
     " WHERE " SAME_DAY("day") " AND d.standing = 2 AND n.standing < 2"},
    {"daily result", "daily results",
     "INSERT INTO dailies (player, mode, day, standing, stars, steps, undone, par, time, hinted,"
     " program, marks, finished) SELECT 0, mode, day, standing, stars, steps, undone, par, time,"
     " hinted, program, marks, finished FROM new_daily WHERE true ON CONFLICT (player, mode, day)"
     " DO UPDATE SET (actions, run, standing, stars, steps, undone, par, time, hinted, program,"
     " marks, finished) = (0, '', excluded.standing, excluded.stars, excluded.steps,"
     " excluded.undone, excluded.par, excluded.time, excluded.hinted, excluded.program,"
     " excluded.marks, excluded.finished) WHERE standing IS NULL"},
    {"daily attempt", "daily attempts",
     "INSERT INTO dailies (player, mode, day, previewed, actions, time, program, run)"
     " SELECT 0, mode, day, previewed, actions, time, program, moves FROM new_attempt WHERE true"
     " ON CONFLICT (player, mode, day) DO UPDATE SET (actions, time, program, run) ="
     " (excluded.actions, excluded.time, program OR excluded.program, excluded.run)"
     " WHERE standing IS NULL AND excluded.actions > actions AND " STARTS("run", "excluded.run")},

    {"board for the editor", "boards for the editor",
     "INSERT INTO sketches (player, id, changed_at, file, level)"
     " SELECT 0, " NEW_ID ", changed_at, '', level FROM new_editor"
     " WHERE level NOT IN (SELECT key" SEEN("editor") ") ORDER BY rowid"},
    REMEMBER("editor", "level", "''", "new_editor"),

    {NULL, NULL,
     "INSERT INTO new_shelf (title, maze, rules, stars, code)"
     " SELECT title, maze, rules, 0, code FROM new_published"},
    {"board for the shelf", "boards for the shelf",
     "INSERT OR IGNORE INTO shelf (player, id, stars, maze, rules, title, code)"
     " SELECT 0, shelf_id(maze, rules), stars, maze, rules, title, code FROM new_shelf"
     " WHERE shelf_id(maze, rules) NOT IN (SELECT key" SEEN("shelf") ") ORDER BY rowid"},
    REMEMBER("shelf", "shelf_id(maze, rules)", "''", "new_shelf"),
    {"shelf board with more stars", "shelf boards with more stars",
     "UPDATE shelf SET stars = best FROM (SELECT maze, rules, max(stars) AS best FROM"
     " (SELECT maze, rules, stars FROM scores UNION ALL SELECT maze, rules, stars FROM new_shelf)"
     " GROUP BY maze, rules) n WHERE (shelf.maze, shelf.rules) = (n.maze, n.rules) AND stars < best"},

    {"descent played further", "descents played further",
     "UPDATE descents AS d SET (title, depth, steps, score, ending, program, left_at, turn, run) ="
     " (n.title, n.depth, n.steps, n.score, n.ending, d.program OR n.program, n.left_at,"
     " max(d.turn, n.turn), n.run) FROM new_descent n WHERE d.day = n.day AND NOT d.ending"
     " AND length(n.run) > length(d.run) AND " STARTS("d.run", "n.run")
     " AND (d.day != '' OR d.run IN (SELECT value" SEEN("descent") "))"},
    /* The id of a day's ranked descent is the day. If that is taken, the run is kept unranked. */
    ADD_DESCENTS("strftime('%s', day) / 86400", "day", "day != ''"),
    ADD_DESCENTS(NEW_ID, "''", "true"),
    REMEMBER("descent", "seed", "run", "new_descent"),
    {NULL, NULL,
     ADD_RANKED "ending = 2 FROM descents WHERE day != '' AND ending AND NOT program"},
    {"result of an old daily descent", "results of old daily descents",
     ADD_RANKED "won FROM new_ranked WHERE day != '' AND day NOT IN (SELECT day FROM descents)"},
    {"the feats and totals of descents", NULL,
     "INSERT INTO delvers (player, feats, grade_won, runs, wins, best) SELECT 0, feats, grade_won, "
     GROWTH("descents", "runs") ", " GROWTH("descents won", "wins") ", best FROM new_career"
     " WHERE true ON CONFLICT (player) DO UPDATE SET feats = feats | excluded.feats,"
     " grade_won = max(grade_won, excluded.grade_won), runs = runs + excluded.runs,"
     " wins = wins + excluded.wins, best = max(best, excluded.best) WHERE excluded.runs OR"
     " excluded.feats & ~feats OR excluded.grade_won > grade_won OR excluded.best > best"},
    REMEMBER("descents", PLAYER_ID, "runs", "new_career"),
    REMEMBER("descents won", PLAYER_ID, "wins", "new_career"),

    {"the rating and totals of races", NULL,
     "INSERT INTO ratings (player, rating, races, wins) SELECT 0, rating, "
     GROWTH("races", "races") " AS more, " GROWTH("races won", "wins") " FROM new_rating WHERE more"
     " ON CONFLICT (player) DO UPDATE SET rating = max(rating, excluded.rating),"
     " races = races + excluded.races, wins = wins + excluded.wins"},
    REMEMBER("races", PLAYER_ID, "races", "new_rating"),
    REMEMBER("races won", PLAYER_ID, "wins", "new_rating"),
    /* Only the races with the highest ids are kept, so these get the lowest. */
    {"race", "races",
     "INSERT OR IGNORE INTO races (id, token, finished, open, board, has_runs, racers, title,"
     " winner, bytes, card) SELECT (SELECT min(0, coalesce(min(id), 0)) FROM races) -"
     " row_number() OVER (ORDER BY rowid DESC), id, finished, 0, 0, 0, racers, title, winner,"
     " length(record), record FROM new_race WHERE id NOT IN (SELECT key" SEEN("race") ")"},
    {NULL, NULL,
     "INSERT OR IGNORE INTO entries (player, race, place)"
     " SELECT 0, races.id, place FROM new_race n JOIN races ON token = n.id"},
    REMEMBER("race", "id", "''", "new_race"),
};
/* clang-format on */

static void sql_shelf_id(sqlite3_context *context, int count, sqlite3_value **values) {
    (void)count;
    const char *maze = (const char *)sqlite3_value_text(values[0]),
               *rules = (const char *)sqlite3_value_text(values[1]);
    if (maze && rules) sqlite3_result_int64(context, shelf_id_of(maze, rules));
    else sqlite3_result_error_nomem(context);
}

static bool fill_tables(sqlite3 *database, const Transfer *transfer, Error *error) {
    char sql[sizeof(FieldList) + 64];
    for (size_t i = 0; i < transfer->count; i++) {
        const TransferRecord *record = &transfer->records[i];
        PRINT(sql, "INSERT INTO new_%s VALUES (%s)", record->kind->name,
              field_list(record->kind, true).text);
        if (!database_run(database, sql, record->values, MAX_FIELDS, error)) return false;
    }
    return true;
}

static void report_count(Text *added, int count, const char *one, const char *several) {
    if (count && several) text_addf(added, "%d %s\n", count, count == 1 ? one : several);
    else if (count) text_addf(added, "%s\n", one);
}

/* Neighbouring steps with the same name share a line of the report. */
static bool run_steps(sqlite3 *database, const MergeStep *steps, size_t count, int64_t first_score,
                      Text *added, Error *error) {
    int changed = 0;
    for (const MergeStep *step = steps; step < steps + count; step++) {
        if (!database_run(database, step->sql, VALUES(NUMBER(first_score)), error)) return false;
        if (!step->one) continue;
        changed += sqlite3_changes(database);
        if (step + 1 < steps + count && step[1].one && equals_nocase(step[1].one, step->one))
            continue;
        report_count(added, changed, step->one, step->several);
        changed = 0;
    }
    return true;
}

static bool merge_tables(sqlite3 *database, Text *added, Error *error) {
    int64_t first;
    return database_number(database, &first, "SELECT coalesce(max(id), 0) + 1 FROM scores",
                           NO_VALUES, error) &&
           run_steps(database, BEFORE_RANKING, COUNT(BEFORE_RANKING), first, added, error) &&
           rank_scores(database, first, INT64_MAX, error) &&
           run_steps(database, AFTER_RANKING, COUNT(AFTER_RANKING), first, added, error) &&
           (!added->length || rank_player(database, 0, error));
}

/* Writes the new settings under a temporary name, unless there are none. */
static bool prepare_settings(sqlite3 *database, const char *path, Output *output, Text *added,
                             Error *error) {
    static const MergeStep remember = REMEMBER("settings", "settings", "''", "new_player");
    Text theirs = {0}, merged = {0};
    int count = 0;
    bool ok = database_read_text(database, "SELECT settings FROM new_player", NO_VALUES, &theirs,
                                 error) &&
              database_run(database, remember.sql, NO_VALUES, error) &&
              (!sqlite3_changes(database) || !theirs.length ||
               settings_merge(theirs.bytes, &merged, &count, error));
    if (ok && count && (ok = make_folders_for(path, error) && output_open(output, path, error))) {
        fputs(text_string(&merged), output->stream);
        ok = output_finish(output, true, error);
    } else *output = (Output){0};
    report_count(added, count, "setting", "settings");
    text_free(&theirs);
    text_free(&merged);
    return ok;
}

bool store_import(Store *store, const Transfer *transfer, Text *added, Error *error) {
    char path[PATH_SIZE];
    Output settings = {0};
    if (!config_path(path, error) || !store_is_writable(store, error)) return false;
    sqlite3 *database = store->reader;
    if (sqlite3_create_function(database, "shelf_id", 2, SQLITE_UTF8, NULL, sql_shelf_id, NULL,
                                NULL) != SQLITE_OK)
        return database_failed(database, error);
    bool ok = database_execute(database, "BEGIN IMMEDIATE", error) &&
              transfer_create_tables(database, error) && fill_tables(database, transfer, error) &&
              merge_tables(database, added, error) &&
              prepare_settings(database, path, &settings, added, error) &&
              transfer_drop_tables(database, error) && text_ok(added, error);
    ok = database_end(database, ok, error) &&
         (output_install(&settings, error) || fail_at(error, "all but the settings was imported"));
    output_discard(&settings);
    return ok;
}
