/* Saves, lists and resumes unfinished games, and remembers the hints seen in each maze. */
#include "database.h"

#include <mazeplay/formats/replay.h>

#include <inttypes.h>
#include <string.h>

static bool is_lost(const Game *game) {
    return game->now.outcome == CAUGHT || game->now.outcome == OUT_OF_TIME;
}

bool store_save_clock(Store *store, int64_t id, const Game *game) {
    return queue_submit(
        store, (Job){.kind = JOB_CLOCK, .id = id, .time = game->time, .lost = is_lost(game)});
}

bool store_save(Store *store, int64_t id, const ModeInfo *mode_info, const Game *game) {
    Job job = job_for_game(JOB_SAVE, id, mode_info, game);
    job.begun = game_has_begun(game);
    job.lost = is_lost(game);
    recording_write(&job.text, game);
    return queue_submit(store, job);
}

void store_discard(Store *store, int64_t id) {
    queue_submit(store, (Job){.kind = JOB_DISCARD, .id = id});
}

/* Whether a saved game will be unchanged after these jobs are written. */
static bool survives(int64_t id, bool begun, const Job *jobs) {
    for (; jobs; jobs = jobs->next)
        if (job_touches(jobs, id) || (!begun && jobs->kind == JOB_SAVE)) return false;
    return true;
}

static SavedGame saved_from_job(const Job *job) {
    SavedGame game = {.id = job->id,
                      .left_at = job->when,
                      .mode_info = job->mode_info,
                      .maze = job->maze,
                      .rules = job->rules,
                      .steps = (uint32_t)job->steps,
                      .time = job->kind == JOB_SAVE ? (uint32_t)job->time : 0,
                      .lost = job->lost};
    make_printable(game.mode_info.level);
    make_printable(game.mode_info.title);
    make_printable(game.rules.text);
    return game;
}

static SavedGame saved_from_row(sqlite3_stmt *row) {
    SavedGame game = {.id = sqlite3_column_int64(row, 0),
                      .mode_info.mode = column_mode(row, 2),
                      .steps = (uint32_t)sqlite3_column_int64(row, 8),
                      .time = (uint32_t)sqlite3_column_int64(row, 9),
                      .left_at = sqlite3_column_int64(row, 10),
                      .lost = sqlite3_column_int(row, 11)};
    PRINT(game.mode_info.pack, "%s", column_text(row, 3));
    column_label(row, 4, game.mode_info.level, sizeof game.mode_info.level);
    column_label(row, 5, game.mode_info.title, sizeof game.mode_info.title);
    column_label(row, 6, game.maze.text, sizeof game.maze.text);
    column_label(row, 7, game.rules.text, sizeof game.rules.text);
    return game;
}

static SavedGame with_latest_clock(SavedGame game, const Job *jobs) {
    const Job *clock = jobs_find_last(jobs, JOB_CLOCK, game.id);
    if (clock) {
        game.time = (uint32_t)clock->time;
        game.lost = clock->lost;
    }
    return game;
}

/* An empty string matches anything. */
typedef struct {
    const char *mode, *level, *maze, *rules;
    bool only_under_way;
} GameFilter;

/* A puzzle may take much thought and few steps, so either counts. */
static bool is_under_way(const SavedGame *game) {
    enum { MIN_STEPS = 4, MIN_TIME_MS = 30000 };
    return game->steps >= MIN_STEPS || game->time >= MIN_TIME_MS;
}

static bool matches(const char *wanted, const char *found) {
    return !*wanted || strcmp(wanted, found) == 0;
}

static int list_games(Store *store, GameFilter filter, SavedGame *games, int max) {
    const Job *const waiting = queue_lock(store);
    int count = 0;
    for (const Job *job = waiting; job; job = job->next) {
        const bool unfinished = job->kind == JOB_SAVE || (job->kind == JOB_DESCENT && !job->ending);
        if (!unfinished || !survives(job->id, job->begun, job->next) ||
            !matches(filter.mode, MODE_NAMES[job->mode_info.mode]) ||
            !matches(filter.level, job->mode_info.level) || !matches(filter.maze, job->maze.text) ||
            !matches(filter.rules, job->rules.text))
            continue;
        const SavedGame game = with_latest_clock(saved_from_job(job), job->next);
        if (filter.only_under_way && !is_under_way(&game)) continue;
        count = MIN(count + 1, max);
        memmove(games + 1, games, (size_t)(count - 1) * sizeof *games);
        *games = game;
    }
    sqlite3_stmt *row = database_query(
        store->reader,
        "SELECT * FROM ("
        " SELECT id, begun, mode, pack, level, title, maze, rules, steps, time, left_at, lost, turn"
        " FROM games WHERE player = ?1 UNION ALL"
        " SELECT id, 1, 'descent', '', day, title, seed, grade || '', steps, 0, left_at, 0, turn"
        " FROM descents WHERE player = ?1 AND NOT ending)"
        " WHERE ?2 IN ('', mode) AND ?3 IN ('', level) AND ?4 IN ('', maze) AND ?5 IN ('', rules)"
        " ORDER BY turn DESC",
        VALUES(NUMBER(store->player), STRING(filter.mode), STRING(filter.level),
               STRING(filter.maze), STRING(filter.rules)));
    while (count < max && next_row(row)) {
        const SavedGame game = with_latest_clock(saved_from_row(row), waiting);
        if (survives(game.id, sqlite3_column_int(row, 1), waiting) &&
            (!filter.only_under_way || is_under_way(&game)))
            games[count++] = game;
    }
    sqlite3_finalize(row);
    queue_unlock(store);
    return count;
}

int store_saved_games(Store *store, SavedGame *games, int max) {
    return list_games(store, (GameFilter){"", "", "", "", false}, games, max);
}

int store_games_under_way(Store *store, SavedGame *games, int max) {
    return list_games(store, (GameFilter){"", "", "", "", true}, games, max);
}

bool store_saved_daily(Store *store, Mode mode, const char *date, SavedGame *game) {
    return list_games(store, (GameFilter){MODE_NAMES[mode], date, "", "", false}, game, 1);
}

bool store_saved_descent(Store *store, const uint64_t *seed, int grade, SavedGame *game) {
    char maze[24] = "", rules[16] = "";
    if (seed) PRINT(maze, "%" PRIu64, *seed);
    if (grade) PRINT(rules, "%d", grade);
    return list_games(store, (GameFilter){MODE_NAMES[MODE_DESCENT], "", maze, rules, false}, game,
                      1);
}

Game *store_resume(Store *store, const SavedGame *saved, const Observer *observer, Error *error) {
    Text run = {0};
    Game *game = queue_read_text(store, JOB_SAVE, saved->id, "SELECT run FROM games WHERE id = ?1",
                                 &run, error)
                     ? game_from_replay(run.bytes, run.length, FROM_STORE, observer, error)
                     : NULL;
    text_free(&run);
    if (game) game_set_time(game, saved->time);
    else error_prefix(error, "cannot open the saved game");
    return game;
}

void store_save_hints(Store *store, const ModeInfo *mode_info, const Game *game) {
    Job job = job_for_game(JOB_HINTS, 0, mode_info, game);
    job.stars = game_max_stars(game);
    queue_submit(store, job);
}

/* False if the player has seen no hints in the game's maze. */
static bool read_hints(Store *store, const Game *game, int64_t *stars) {
    const char *maze = game->board.name.text;
    const Job *job = queue_lock(store);
    Error ignored;
    bool seen = database_number(store->reader, stars,
                                "SELECT stars FROM hints WHERE player = ?1 AND maze = ?2",
                                VALUES(NUMBER(store->player), STRING(maze)), &ignored);
    if (!seen) *stars = MAX_STARS;
    for (; job; job = job->next) {
        if (strcmp(job->maze.text, maze) != 0) continue;
        if (job->kind == JOB_FINISH) *stars = MAX_STARS;
        if (job->kind == JOB_HINTS) *stars = MIN(*stars, job->stars);
        seen |= job->kind == JOB_HINTS;
    }
    queue_unlock(store);
    return seen;
}

bool has_seen_hints(Store *store, const Game *game) {
    int64_t stars;
    return read_hints(store, game, &stars);
}

int store_max_stars(Store *store, const Game *game) {
    int64_t stars;
    read_hints(store, game, &stars);
    return (int)MAX(1, MIN(stars, MAX_STARS));
}
