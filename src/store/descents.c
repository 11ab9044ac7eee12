/* Saves descents, and reads them and their score tables. */
#include "database.h"

#include <mazeplay/engine/descent/feats.h>
#include <mazeplay/store/descents.h>

#include <inttypes.h>

static void set_figures(Job *job, const Descent *descent) {
    job->steps = descent_totals(descent).steps;
    job->depth = descent->depth;
    job->score = descent_score(descent);
    job->feats = descent_feats(descent);
}

/* Replays a finished run to get its figures. If that fails, the run is still saved with its last
 * action, and is checked when it is next opened. */
static void verify_ending(Store *store, Job *job) {
    Descent replayed;
    Error error;
    if (descent_read(&replayed, text_string(&job->text), &error) &&
        (descent_has_ended(&replayed) || fail(&error, "it does not end"))) {
        set_figures(job, &replayed);
        job->ending = replayed.phase == PHASE_WON ? ENDING_WON : ENDING_LOST;
    } else {
        error_prefix(&error, "the descent could not be checked");
        queue_report_loss(store, &error);
    }
    descent_close(&replayed);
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
    if (descent_has_ended(descent)) verify_ending(store, &job);
    else set_figures(&job, descent);
    queue_submit(store, job);
}

bool store_descent(Store *store, int64_t id, StoredDescent *stored, Error *error) {
    const Job *job = queue_lock(store);
    sqlite3_stmt *row = database_query(
        store->reader, "SELECT run, ending, program FROM descents WHERE player = ?1 AND id = ?2",
        VALUES(NUMBER(store->player), NUMBER(id)));
    *stored = (StoredDescent){0};
    if (next_row(row)) {
        text_add(&stored->run, column_text(row, 0));
        stored->ended = sqlite3_column_int(row, 1);
        stored->by_program = sqlite3_column_int(row, 2);
    }
    const bool ok = database_finish(store->reader, row, error);
    for (; job; job = job->next) {
        if (job->kind != JOB_DESCENT || job->id != id || !text_has_prefix(&job->text, &stored->run))
            continue;
        text_add(&stored->run, text_string(&job->text) + stored->run.length);
        stored->ended |= job->ending != ENDING_NONE;
        stored->by_program |= job->by_program != 0;
    }
    queue_unlock(store);
    return ok && text_ok(&stored->run, error);
}

CareerStats store_career(Store *store) {
    sqlite3_stmt *row = database_query(
        store->reader, "SELECT feats, grade_won, runs, wins, best FROM delvers WHERE player = ?1",
        VALUES(NUMBER(store->player)));
    CareerStats career = {0};
    if (next_row(row))
        career = (CareerStats){(uint32_t)sqlite3_column_int64(row, 0),
                               clamp(sqlite3_column_int(row, 1), 0, DESCENT_GRADES),
                               sqlite3_column_int(row, 2), sqlite3_column_int(row, 3),
                               sqlite3_column_int(row, 4)};
    sqlite3_finalize(row);
    return career;
}

/* clang-format off */
#define NAME "coalesce((SELECT name FROM players WHERE players.id = player), '')"
#define OF_THE_DAY(place) \
    "SELECT " NAME ", day, '', grade, depth, score, won, player = ?1, 0, " place ", 0, 0, steps" \
    " FROM daily_descents AS own WHERE day = ?2 "

/* ?1 is the player, ?2 the date, ?3 the rows to show, and ?4 the places to count. */
static const char
    OWN_BEST[] =
        "SELECT " NAME ", day, seed, grade, depth, score, ending = 2, 1, program, 0, id, left_at,"
        " steps FROM descents WHERE player = ?1 AND ending ORDER BY program, score DESC, turn"
        " LIMIT ?3",
    BEST_OF_THE_DAY[] = OF_THE_DAY("0") "ORDER BY score DESC, steps, player LIMIT ?3",
    OWN_PLACE[] = OF_THE_DAY(
        "(SELECT count(*) FROM (SELECT 1 FROM daily_descents WHERE day = ?2 AND score >= own.score"
        " AND (score > own.score OR (steps, player) <= (own.steps, ?1)) LIMIT ?4 + 1))")
        "AND player = ?1";
/* clang-format on */

static DescentScore score_from_row(sqlite3_stmt *row, int place) {
    DescentScore score = {.id = sqlite3_column_int64(row, 10),
                          .ended_at = sqlite3_column_int64(row, 11),
                          .steps = (uint32_t)sqlite3_column_int64(row, 12),
                          .place = MAX(place, sqlite3_column_int(row, 9)),
                          .grade = clamp(sqlite3_column_int(row, 3), 1, DESCENT_GRADES),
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
        for (; count <= TABLE_ROWS && next_row(row); count++)
            own_seen |= (scores[count] = score_from_row(row, count + 1)).mine;
        sqlite3_finalize(row);
    }
    return count;
}

bool store_own_descents(Store *store, DescentVisitor *visit, void *context, Error *error) {
    enum { NO_LIMIT = -1 };
    sqlite3_stmt *row = database_query(store->reader, OWN_BEST,
                                       VALUES(NUMBER(store->player), STRING(""), NUMBER(NO_LIMIT)));
    for (int place = 1; next_row(row); place++) {
        const DescentScore score = score_from_row(row, place);
        if (!visit(context, &score)) break;
    }
    return database_finish(store->reader, row, error);
}
