/* Saves and reads the attempts and results of daily mazes and puzzles. */
#include "database.h"

#include <mazeplay/base/date.h>

#include <string.h>

#define OF_THE_DAY " WHERE player = ?1 AND mode = ?2 AND day = ?3"

void store_save_daily_attempt(Store *store, const ModeInfo *mode_info, const Game *game) {
    Job job = job_for_game(JOB_DAILY, 0, mode_info, game);
    job.actions = (int64_t)game->journal.count;
    job.rushed = game->by_program ? BY_PROGRAM : BY_HAND;
    journal_write(&job.text, game->journal.actions, game->journal.count, 0);
    queue_submit(store, job);
}

void store_mark_previewed(Store *store, Mode mode, const char *date) {
    Job job = {.kind = JOB_DAILY, .mode_info.mode = mode, .standing = DAILY_PREVIEWED};
    PRINT(job.mode_info.level, "%s", date);
    queue_submit(store, job);
}

static bool is_of_day(const Job *job, JobKind kind, Mode mode, const char *date) {
    return job->kind == kind && job->mode_info.mode == mode &&
           strcmp(job->mode_info.level, date) == 0;
}

static DailyRecord record_from_row(sqlite3_stmt *row) {
    DailyRecord record = {
        .previewed = sqlite3_column_int(row, 0),
        .actions = (size_t)sqlite3_column_int64(row, 1),
        .solved = sqlite3_column_type(row, 2) != SQLITE_NULL,
        .standing = (DailyStanding)clamp(sqlite3_column_int(row, 2), DAILY_COUNTS, DAILY_LATE),
        .game_id = sqlite3_column_int64(row, 3),
        .stars = sqlite3_column_int(row, 4),
        .steps = (uint32_t)sqlite3_column_int64(row, 5),
        .undone = (uint32_t)sqlite3_column_int64(row, 6),
        .par = (uint32_t)sqlite3_column_int64(row, 7),
        .time = (uint32_t)sqlite3_column_int64(row, 8),
        .hinted = sqlite3_column_int(row, 9),
        .by_program = sqlite3_column_int(row, 10)};
    column_label(row, 11, record.marks.text, sizeof record.marks.text);
    return record;
}

static DailyRecord record_from_win(const Job *job) {
    DailyRecord record = {.solved = true,
                          .standing = (DailyStanding)job->standing,
                          .game_id = job->id,
                          .stars = (int)job->stars,
                          .steps = (uint32_t)job->steps,
                          .undone = (uint32_t)job->undone,
                          .par = (uint32_t)job->par,
                          .time = (uint32_t)job->time,
                          .hinted = job->hinted,
                          .by_program = job->rushed == BY_PROGRAM};
    make_printable(PRINT(record.marks.text, "%.15s", job->mode_info.pack));
    return record;
}

DailyRecord store_daily(Store *store, Mode mode, const char *date) {
    const Job *job = queue_lock(store);
    sqlite3_stmt *row = database_query(
        store->reader,
        "SELECT previewed, actions, standing, game, stars, steps, undone, par, time, hinted,"
        " program, marks FROM dailies" OF_THE_DAY,
        VALUES(NUMBER(store->player), STRING(MODE_NAMES[mode]), STRING(date)));
    DailyRecord record = next_row(row) ? record_from_row(row) : (DailyRecord){0};
    sqlite3_finalize(row);
    for (; job && !record.solved; job = job->next)
        if (is_of_day(job, JOB_DAILY, mode, date)) {
            record.previewed |= job->standing == DAILY_PREVIEWED;
            record.actions = MAX(record.actions, (size_t)job->actions);
        } else if (is_of_day(job, JOB_FINISH, mode, date) && job->standing < DAILY_PRACTICE)
            record = record_from_win(job);
    queue_unlock(store);
    record.stars = clamp(record.stars, 0, MAX_STARS);
    return record;
}

typedef struct {
    Journal journal;
    uint32_t time;
    bool by_program;
} StoredAttempt;

static bool read_attempt(Store *store, const ModeInfo *mode_info, StoredAttempt *attempt,
                         Error *error) {
    const Job *job = queue_lock(store);
    sqlite3_stmt *row =
        database_query(store->reader, "SELECT run, actions, time, program FROM dailies" OF_THE_DAY,
                       VALUES(NUMBER(store->player), STRING(MODE_NAMES[mode_info->mode]),
                              STRING(mode_info->level)));
    const char *run = "";
    int64_t actions = 0;
    if (next_row(row)) {
        run = column_text(row, 0);
        actions = sqlite3_column_int64(row, 1);
        attempt->time = (uint32_t)sqlite3_column_int64(row, 2);
        attempt->by_program = sqlite3_column_int(row, 3);
    }
    for (; job; job = job->next) {
        if (!is_of_day(job, JOB_DAILY, mode_info->mode, mode_info->level) ||
            job->actions <= actions)
            continue;
        run = text_string(&job->text);
        actions = job->actions;
        attempt->time = (uint32_t)job->time;
        attempt->by_program |= job->rushed == BY_PROGRAM;
    }
    const bool parsed = journal_parse(run, &attempt->journal, error),
               ok = database_finish(store->reader, row, error) && parsed;
    queue_unlock(store);
    return ok;
}

bool store_load_daily_attempt(Store *store, const ModeInfo *mode_info, Game *game, Error *error) {
    StoredAttempt attempt = {0};
    bool ok = read_attempt(store, mode_info, &attempt, error);
    if (ok) game_restart(game);
    for (size_t i = 0; ok && i < attempt.journal.count; i++)
        ok = game_act(game, attempt.journal.actions[i], error);
    game_set_time(game, attempt.time);
    game->by_program |= attempt.by_program;
    game->events = 0;
    journal_free(&attempt.journal);
    return ok;
}

/* Before 3.0 the day turned in UTC, so a player elsewhere may have had the next or the previous
 * date's game. Such a win also stands in for the local day on which it was made: that day does not
 * lengthen a streak, but does not break it either. */
int store_streak(Store *store, Mode mode, int64_t day) {
    const DateText last = day_write(day + 1);
    sqlite3_stmt *row = database_query(
        store->reader,
        "SELECT day, marks = '' AND day = date(finished, 'unixepoch'), finished FROM dailies"
        " WHERE player = ?1 AND mode = ?2 AND day <= ?3 AND standing < ?4 ORDER BY day DESC",
        VALUES(NUMBER(store->player), STRING(MODE_NAMES[mode]), STRING(last.text),
               NUMBER(DAILY_LATE)));
    int streak = 0;
    Error ignored;
    for (int64_t won, excused = -1; next_row(row);) {
        if (!day_parse(column_text(row, 0), &won, &ignored)) continue;
        const int64_t local =
            sqlite3_column_int(row, 1) ? local_day(sqlite3_column_int64(row, 2)) : won;
        if (won < day - (day == excused || day == local)) break;
        excused = local;
        if (won > day) continue;
        streak++;
        day = won - 1;
    }
    sqlite3_finalize(row);
    return streak;
}
