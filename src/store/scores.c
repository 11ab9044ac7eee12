/* Finished games, and the tables made from them. */
#include "database.h"

#include <string.h>

/* The figures come from playing the moves again, not from the game that claims them. */
static bool check_run(Job *job, Error *error) {
    Game *game = game_from_run(job->text.bytes, job->text.length, NULL, error);
    const bool won =
        game && (game->now.outcome == WON || fail(error, "its moves do not reach the goal"));
    if (won) {
        job->score = (Score){.steps = game->now.steps,
                             .par = game->par,
                             .time = game->time,
                             .stars = game_stars(game),
                             .hinted = game->strongest_hint != HINT_OFF};
        PRINT(job->score.maze, "%s", game->name.text);
        PRINT(job->score.rules, "%s", rules_write(&game->board.rules).text);
    }
    game_free(game);
    return won || fail_at(error, "a score was refused");
}

static int write_score(sqlite3 *database, const Job *job) {
    const Origin *origin = &job->origin;
    const Score *score = &job->score;
    const int code = database_run(
        database,
        /* A player who was removed in mid-game leaves no nameless row. */
        "INSERT INTO scores SELECT NULL, ?1, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, datetime(), ?"
        " WHERE NOT ?1 OR ?1 IN (SELECT id FROM players)",
        VALUES(NUMBER(job->player), STRING(MODE_NAMES[origin->mode]), STRING(origin->pack),
               STRING(origin->level), STRING(origin->title), STRING(score->maze),
               STRING(score->rules), NUMBER(score->steps), NUMBER(score->par), NUMBER(score->time),
               NUMBER(score->stars), NUMBER(score->hinted), STRING(job->text.bytes)));
    return code == SQLITE_OK ? delete_game(database, job) : code;
}

void store_finish(Store *store, int64_t id, const Origin *origin, const Game *game) {
    Job job = {.prepare = check_run, .write = write_score, .id = id, .origin = *origin};
    run_write(&job.text, game);
    writer_submit(store, job);
}

/* A run with no hints beats any with them; then stars count, and then time. */
#define RANKING "hinted, stars DESC, time, steps, id"
#define WITH_NAME "coalesce((SELECT name FROM players WHERE players.id = player), '')"
#define BEST_OF(group, condition)                                                                  \
    "(SELECT * FROM (SELECT id, player, mode, level, title, maze, rules, finished, steps, par,"    \
    " time, stars, hinted, row_number() OVER (PARTITION BY " group " ORDER BY " RANKING            \
    ") AS place,"                                                                                  \
    " max(stars) OVER (PARTITION BY " group ") AS most FROM scores WHERE " condition               \
    ") WHERE place = 1)"
#define SELECT_ROWS(stars)                                                                         \
    "SELECT id, mode, " WITH_NAME                                                                  \
    ", level, title, maze, rules, date(finished), steps, par, time, " stars                        \
    ", 1, hinted, player = ?1 FROM "

static const char *const TABLE_QUERIES[] = {
    [TABLE_LEVELS] = SELECT_ROWS("most")
        BEST_OF("level", "player = ?1 AND mode = 'campaign' AND pack = ?2") " ORDER BY level",
    [TABLE_ENDLESS] = SELECT_ROWS("most")
        BEST_OF("level", "player = ?1 AND mode = 'endless'") " ORDER BY level + 0 DESC",
    [TABLE_DAYS] = SELECT_ROWS("stars")
        BEST_OF("level", "player = ?1 AND mode = 'daily'") " ORDER BY level DESC",
    [TABLE_CODES] = SELECT_ROWS("stars") BEST_OF("maze, rules", "player = ?1") " ORDER BY id DESC",
    [TABLE_DAY] = SELECT_ROWS("stars")
        BEST_OF("player", "mode = 'daily' AND level = ?2") " ORDER BY " RANKING,
    [TABLE_STANDINGS] =
        "SELECT 0, mode, " WITH_NAME ", '', '', '', '', date(max(finished)), sum(steps), sum(par),"
        " sum(time), sum(most), count(*), max(hinted), player = ?1 FROM " BEST_OF(
            "player, level", "mode = 'campaign' AND pack = ''") " GROUP BY player ORDER BY "
                                                                "sum(most) DESC, sum(time)",
};

static Score score_in(sqlite3_stmt *row) {
    Score score = {.id = sqlite3_column_int64(row, 0),
                   .mode = column_mode(row, 1),
                   .steps = (uint32_t)sqlite3_column_int64(row, 8),
                   .par = (uint32_t)sqlite3_column_int64(row, 9),
                   .time = (uint32_t)sqlite3_column_int64(row, 10),
                   .stars = sqlite3_column_int(row, 11),
                   .levels = sqlite3_column_int(row, 12),
                   .hinted = sqlite3_column_int(row, 13),
                   .mine = sqlite3_column_int(row, 14)};
    column_label(row, 2, score.player, sizeof score.player);
    column_label(row, 3, score.level, sizeof score.level);
    column_label(row, 4, score.title, sizeof score.title);
    column_label(row, 5, score.maze, sizeof score.maze);
    column_label(row, 6, score.rules, sizeof score.rules);
    column_label(row, 7, score.date, sizeof score.date);
    return score;
}

bool store_scores(Store *store, Table table, const char *subject, ScoreVisitor *visit,
                  void *context, Error *error) {
    sqlite3_stmt *row = database_query(store->reader, TABLE_QUERIES[table],
                                       VALUES(NUMBER(store->player), STRING(subject)));
    int code = SQLITE_ERROR;
    while (row && (code = sqlite3_step(row)) == SQLITE_ROW) {
        const Score score = score_in(row);
        if (!visit(context, &score)) break;
    }
    const bool ok =
        code == SQLITE_ROW || code == SQLITE_DONE || database_failed(store->reader, error);
    sqlite3_finalize(row);
    return ok;
}

bool store_best(Store *store, const char *maze, const Rules *rules, bool anyone, Score *score) {
    const RulesText rules_text = rules_write(rules);
    sqlite3_stmt *row = database_query(
        store->reader,
        SELECT_ROWS("stars") "scores WHERE maze = ?2 AND rules = ?3 AND (player = ?1 OR ?4) ORDER "
                             "BY " RANKING " LIMIT 1",
        VALUES(NUMBER(store->player), STRING(maze), STRING(rules_text.text), NUMBER(anyone)));
    const bool found = row && sqlite3_step(row) == SQLITE_ROW;
    if (found) *score = score_in(row);
    sqlite3_finalize(row);
    return found;
}

bool store_run_text(Store *store, int64_t score_id, Text *run, Error *error) {
    return database_read_text(store->reader, "SELECT run FROM scores WHERE id = ?1", score_id, run,
                              error);
}

int store_streak(Store *store, int64_t day) {
    sqlite3_stmt *row =
        database_query(store->reader,
                       "SELECT DISTINCT strftime('%s', level) / 86400 AS day FROM scores"
                       " WHERE player = ?1 AND mode = 'daily' AND day <= ?2 ORDER BY day DESC",
                       VALUES(NUMBER(store->player), NUMBER(day)));
    int streak = 0;
    while (row && sqlite3_step(row) == SQLITE_ROW && sqlite3_column_int64(row, 0) == day - streak)
        streak++;
    sqlite3_finalize(row);
    return streak;
}
