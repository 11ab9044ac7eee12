/* Handing in descents, and reading them and their tables. */
#include "database.h"

#include <mazeplay/engine/descent/feats.h>
#include <mazeplay/store/descents.h>

#include <inttypes.h>

static void take_figures(Job *job, const Descent *descent) {
    job->steps = descent_totals(descent).steps;
    job->depth = descent->depth;
    job->score = descent_score(descent);
    job->feats = descent_feats(descent);
}

/* If that fails the last deed is kept all the same, and the run is checked when it is next opened.
 */
static void check_ending(Store *store, Job *job) {
    Descent again;
    Error error;
    if (descent_read(&again, text_string(&job->text), &error) &&
        (descent_has_ended(&again) || fail(&error, "it does not end"))) {
        take_figures(job, &again);
        job->ending = again.phase == PHASE_WON ? ENDED_WELL : ENDED_BADLY;
    } else {
        error_prefix(&error, "the descent could not be checked");
        queue_lose(store, &error);
    }
    descent_close(&again);
}

void store_save_descent(Store *store, int64_t id, const ModeInfo *mode_info, const Descent *descent,
                        bool by_program) {
    Job job = {.kind = JOB_DESCENT,
               .id = id,
               .when = unix_seconds(),
               .mode_info = *mode_info,
               .grade = descent->grade,
               .by_program = by_program,
               .begun = true};
    PRINT(job.maze.text, "%" PRIu64, descent->seed);
    PRINT(job.rules.text, "%d", descent->grade);
    descent_write(&job.text, descent);
    if (descent_has_ended(descent)) check_ending(store, &job);
    else take_figures(&job, descent);
    queue_submit(store, job);
}

bool store_descent(Store *store, int64_t id, StoredDescent *kept, Error *error) {
    const Job *job = queue_hold(store);
    sqlite3_stmt *row = database_query(
        store->reader, "SELECT run, ending, program FROM descents WHERE player = ?1 AND id = ?2",
        VALUES(NUMBER(store->player), NUMBER(id)));
    const int code = row ? sqlite3_step(row) : SQLITE_ERROR;
    const bool ok =
        code == SQLITE_ROW || code == SQLITE_DONE || database_failed(store->reader, error);
    *kept = (StoredDescent){.ended = code == SQLITE_ROW && sqlite3_column_int(row, 1),
                            .by_program = code == SQLITE_ROW && sqlite3_column_int(row, 2)};
    if (code == SQLITE_ROW) text_add(&kept->run, column_text(row, 0));
    sqlite3_finalize(row);
    for (; job; job = job->next) {
        if (job->kind != JOB_DESCENT || job->id != id || !text_has_prefix(&job->text, &kept->run))
            continue;
        text_add(&kept->run, text_string(&job->text) + kept->run.length);
        kept->ended |= job->ending != GOES_ON;
        kept->by_program |= job->by_program != 0;
    }
    queue_release(store);
    return ok && text_ok(&kept->run, error);
}

CareerStats store_career(Store *store) {
    sqlite3_stmt *row = database_query(
        store->reader, "SELECT feats, grade_won, runs, wins, best FROM delvers WHERE player = ?1",
        VALUES(NUMBER(store->player)));
    CareerStats career = {0};
    if (row && sqlite3_step(row) == SQLITE_ROW)
        career = (CareerStats){
            (uint32_t)sqlite3_column_int64(row, 0), clamp(sqlite3_column_int(row, 1), 0, GRADES),
            sqlite3_column_int(row, 2), sqlite3_column_int(row, 3), sqlite3_column_int(row, 4)};
    sqlite3_finalize(row);
    return career;
}

/* clang-format off */
#define SCORES(place) \
    "SELECT coalesce((SELECT name FROM players WHERE players.id = player), ''), day, seed, grade," \
    " depth, score, ending = 2, player = ?1, program, " place " FROM descents AS own "
#define COUNTS_FOR_THE_DAY " day = ?2 AND day != '' AND ending AND NOT program "
#define OF_THE_DAY " INDEXED BY descents_of_day WHERE" COUNTS_FOR_THE_DAY

/* ?1 is the player, ?2 the date, ?3 the rows to show, and ?4 the places to count. */
static const char
    OWN_BEST[] = SCORES("0") "WHERE player = ?1 AND ending ORDER BY program, score DESC, turn LIMIT ?3",
    BEST_OF_THE_DAY[] = SCORES("0") OF_THE_DAY "ORDER BY score DESC, steps, player LIMIT ?3",
    OWN_PLACE[] = SCORES(
        "(SELECT count(*) FROM (SELECT 1 FROM descents" OF_THE_DAY "AND score >= own.score AND"
        " (score > own.score OR (steps, player) <= (own.steps, ?1)) LIMIT ?4 + 1))")
        "WHERE player = ?1 AND" COUNTS_FOR_THE_DAY;
/* clang-format on */

static DescentScore score_in(sqlite3_stmt *row, int place) {
    DescentScore score = {.place = MAX(place, sqlite3_column_int(row, 9)),
                          .grade = clamp(sqlite3_column_int(row, 3), 1, GRADES),
                          .depth = sqlite3_column_int(row, 4),
                          .score = sqlite3_column_int(row, 5),
                          .won = sqlite3_column_int(row, 6),
                          .mine = sqlite3_column_int(row, 7),
                          .by_program = sqlite3_column_int(row, 8)};
    column_label(row, 0, score.player, sizeof score.player);
    column_label(row, 1, score.day, sizeof score.day);
    column_label(row, 2, score.seed, sizeof score.seed);
    return score;
}

int store_descent_scores(Store *store, const char *date, DescentScore scores[TABLE_ROWS + 1]) {
    const char *const queries[] = {date ? BEST_OF_THE_DAY : OWN_BEST, OWN_PLACE};
    int count = 0;
    bool own_seen = false;
    for (size_t i = 0; i < (date ? COUNT(queries) : 1) && !own_seen; i++) {
        sqlite3_stmt *row = database_query(store->reader, queries[i],
                                           VALUES(NUMBER(store->player), STRING(date ? date : ""),
                                                  NUMBER(TABLE_ROWS), NUMBER(PLACES_COUNTED)));
        for (; row && count <= TABLE_ROWS && sqlite3_step(row) == SQLITE_ROW; count++)
            own_seen |= (scores[count] = score_in(row, count + 1)).mine;
        sqlite3_finalize(row);
    }
    return count;
}
