/* The SQL for each kind of job, except what is in race_writes.c and daily_writes.c. */
#include "database.h"

/* A counter that orders the games and descents of player ?2 by their last save. Unlike the wall
 * clock, it never goes back. */
#define NEXT_TURN                                                                                  \
    " 1 + max((SELECT coalesce(max(turn), 0) FROM games WHERE player = ?2),"                       \
    " (SELECT coalesce(max(turn), 0) FROM descents WHERE player = ?2))"

/* A game that has not begun is kept only until another game is saved. */
static bool write_game(sqlite3 *database, const Job *job, Error *error) {
    const ModeInfo *mode_info = &job->mode_info;
    return database_run(
               database,
               "INSERT OR REPLACE INTO games VALUES (?1, ?2, ?, ?, ?, ?, ?, ?, ?," NEXT_TURN
               ", ?, ?, ?, ?, ?)",
               VALUES(NUMBER(job->id), NUMBER(job->player), STRING(MODE_NAMES[mode_info->mode]),
                      STRING(mode_info->pack), STRING(mode_info->level), STRING(mode_info->title),
                      NUMBER(job->steps), NUMBER(job->time), NUMBER(job->begun),
                      STRING(text_string(&job->text)), STRING(job->maze.text),
                      STRING(job->rules.text), NUMBER(job->lost), NUMBER(job->when)),
               error) &&
           database_run(database, "DELETE FROM games WHERE player = ?2 AND id != ?1 AND NOT begun",
                        VALUES(NUMBER(job->id), NUMBER(job->player)), error);
}

static bool write_clock(sqlite3 *database, const Job *job, Error *error) {
    return database_run(
        database, "UPDATE games SET time = ?3, lost = ?4 WHERE id = ?1 AND player = ?2",
        VALUES(NUMBER(job->id), NUMBER(job->player), NUMBER(job->time), NUMBER(job->lost)), error);
}

static bool delete_game(sqlite3 *database, const Job *job, Error *error) {
    const SqlValue game[] = {NUMBER(job->id), NUMBER(job->player)};
    return database_run(database, "DELETE FROM games WHERE id = ?1 AND player = ?2", game, 2,
                        error) &&
           database_run(
               database,
               "DELETE FROM descents WHERE id = ?1 AND player = ?2 AND day = '' AND NOT ending",
               game, 2, error);
}

/* Enters a daily descent that `job` has just ended in its day's table, which outlasts the run. */
static bool rank_descent(sqlite3 *database, const Job *job, Error *error) {
    const SqlValue values[] = {NUMBER(job->player), NUMBER(job->id), STRING(job->mode_info.level),
                               NUMBER(HOSTED_DAYS)};
    return !job->ending || !*job->mode_info.level ||
           (database_run(database,
                         "INSERT OR IGNORE INTO daily_descents SELECT day, player, grade, depth,"
                         " steps, score, ending = 2 FROM descents WHERE player = ?1 AND id = ?2"
                         " AND day != '' AND ending AND NOT program",
                         values, COUNT(values), error) &&
            database_run(database,
                         "DELETE FROM daily_descents WHERE day <= date(?3, -?4 || ' days')", values,
                         COUNT(values), error));
}

static bool write_descent(sqlite3 *database, const Job *job, Error *error) {
    const SqlValue values[] = {NUMBER(job->id),
                               NUMBER(job->player),
                               STRING(job->mode_info.level),
                               STRING(job->mode_info.title),
                               STRING(job->maze.text),
                               NUMBER(job->grade),
                               NUMBER(job->depth),
                               NUMBER(job->steps),
                               NUMBER(job->score),
                               NUMBER(job->ending),
                               NUMBER(job->by_program),
                               NUMBER(job->when),
                               STRING(text_string(&job->text)),
                               NUMBER(job->feats)};
    if (!database_run(
            database,
            "INSERT INTO descents VALUES (?2, ?1, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, "
            "?12," NEXT_TURN ", ?13)"
            " ON CONFLICT (player, id) DO UPDATE SET"
            " title = ?4, depth = ?7, steps = ?8, score = ?9,"
            " ending = ?10, program = program OR ?11, left_at = ?12, turn = excluded.turn,"
            " run = ?13 WHERE NOT ending AND substr(?13, 1, length(run)) = run",
            values, COUNT(values), error))
        return false;
    if (!sqlite3_changes(database)) return true;
    return rank_descent(database, job, error) &&
           database_run(
               database,
               "INSERT INTO delvers VALUES (?2, ?14, ?6 * (?10 = 2), ?10 > 0, ?10 = 2,"
               " ?9 * (?10 > 0))"
               " ON CONFLICT (player) DO UPDATE SET"
               " feats = feats | ?14, runs = runs + excluded.runs,"
               " wins = wins + excluded.wins, grade_won = max(grade_won, excluded.grade_won),"
               " best = max(best, excluded.best) WHERE ?10 OR ?14 & ~feats",
               values, COUNT(values), error);
}

/* The shelf has its own copy of the stars, because a server does not keep every score. */
static bool mark_on_shelf(sqlite3 *database, const Job *job, Error *error) {
    return database_run(
        database,
        "UPDATE shelf SET stars = max(stars, ?4) WHERE player = ?1 AND maze = ?2 AND rules = ?3",
        VALUES(NUMBER(job->player), STRING(job->maze.text), STRING(job->rules.text),
               NUMBER(job->stars)),
        error);
}

static bool write_score(sqlite3 *database, const Job *job, Error *error) {
    const ModeInfo *mode_info = &job->mode_info;
    if (!database_run(
            database,
            "INSERT INTO scores (player, mode, pack, level, title, maze, rules, steps, par, time,"
            " stars, hinted, finished, run, rushed) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?,"
            " coalesce(datetime(?, 'unixepoch'), ''), ?, ?)",
            VALUES(NUMBER(job->player), STRING(MODE_NAMES[mode_info->mode]),
                   STRING(mode_is_daily(mode_info->mode) ? "" : mode_info->pack),
                   STRING(mode_info->level), STRING(mode_info->title), STRING(job->maze.text),
                   STRING(job->rules.text), NUMBER(job->steps), NUMBER(job->par), NUMBER(job->time),
                   NUMBER(job->stars), NUMBER(job->hinted), NUMBER(job->when),
                   STRING(text_string(&job->text)), NUMBER(job->rushed)),
            error))
        return false;
    return rank_score(database, sqlite3_last_insert_rowid(database), job, error) &&
           mark_on_shelf(database, job, error);
}

/* A win lifts the limit that hints have put on the stars. Their row stays, for a server's mark. */
static bool write_win(sqlite3 *database, const Job *job, Error *error) {
    bool counts = true;
    return (!mode_is_daily(job->mode_info.mode) ||
            write_daily_result(database, job, &counts, error)) &&
           (!counts || write_score(database, job, error)) &&
           database_run(database, "UPDATE hints SET stars = ?3 WHERE player = ?1 AND maze = ?2",
                        VALUES(NUMBER(job->player), STRING(job->maze.text), NUMBER(MAX_STARS)),
                        error) &&
           delete_game(database, job, error);
}

/* Keeps the fewest stars. Replacing the row makes it the newest, which the quota deletes last. */
static bool write_hints(sqlite3 *database, const Job *job, Error *error) {
    return database_run(
        database,
        "INSERT OR REPLACE INTO hints SELECT ?1, ?2, min(?3, coalesce(min(stars), ?3)),"
        " max(?4, coalesce(max(daily), 0)) FROM hints WHERE player = ?1 AND maze = ?2",
        VALUES(NUMBER(job->player), STRING(job->maze.text), NUMBER(job->stars),
               NUMBER(mode_is_daily(job->mode_info.mode))),
        error);
}

static bool write_settings(sqlite3 *database, const Job *job, Error *error) {
    return database_run(database, "UPDATE players SET settings = ?2 WHERE id = ?1",
                        VALUES(NUMBER(job->player), STRING(text_string(&job->text))), error);
}

/* A job with no text deletes the board. */
static bool write_editor_board(sqlite3 *database, const Job *job, Error *error) {
    return database_run(database,
                        job->text.length
                            ? "INSERT OR REPLACE INTO sketches VALUES (?1, ?2, ?3, ?4, ?5)"
                            : "DELETE FROM sketches WHERE player = ?1 AND id = ?2",
                        VALUES(NUMBER(job->player), NUMBER(job->id), NUMBER(job->when),
                               STRING(job->mode_info.pack), STRING(text_string(&job->text))),
                        error);
}

/* A job with no text takes the board off the shelf. */
static bool write_shelf(sqlite3 *database, const Job *job, Error *error) {
    return database_run(
        database,
        job->text.length
            ? "INSERT INTO shelf SELECT ?1, ?2, coalesce(max(stars), 0), ?3, ?4, ?5, ?6"
              " FROM scores WHERE player = ?1 AND maze = ?3 AND rules = ?4"
              " ON CONFLICT (player, id) DO UPDATE SET title = ?5, code = ?6 WHERE ?5 != ''"
            : "DELETE FROM shelf WHERE player = ?1 AND id = ?2",
        VALUES(NUMBER(job->player), NUMBER(job->id), STRING(job->maze.text),
               STRING(job->rules.text), STRING(job->mode_info.title),
               STRING(text_string(&job->text))),
        error);
}

bool job_run(sqlite3 *database, const Job *job, Error *error) {
    static bool (*const writers[JOB_KINDS])(sqlite3 *, const Job *, Error *) = {
        [JOB_SAVE] = write_game,         [JOB_DISCARD] = delete_game,
        [JOB_FINISH] = write_win,        [JOB_HINTS] = write_hints,
        [JOB_SETTINGS] = write_settings, [JOB_EDITOR_BOARD] = write_editor_board,
        [JOB_RACE] = write_race,         [JOB_DESCENT] = write_descent,
        [JOB_CLOCK] = write_clock,       [JOB_DAILY] = write_daily_attempt,
        [JOB_SHELF] = write_shelf};
    return writers[job->kind](database, job, error);
}
