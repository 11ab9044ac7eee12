/* The SQL for the jobs of a daily maze or puzzle. */
#include "database.h"

#define UNSOLVED_DAY " WHERE player = ?1 AND mode = ?2 AND day = ?3 AND standing IS NULL"
#define DAY_VALUES(job)                                                                            \
    NUMBER((job)->player), STRING(MODE_NAMES[(job)->mode_info.mode]), STRING((job)->mode_info.level)

static bool add_day(sqlite3 *database, const Job *job, Error *error) {
    return database_run(database,
                        "INSERT OR IGNORE INTO dailies (player, mode, day) VALUES (?1, ?2, ?3)",
                        VALUES(DAY_VALUES(job)), error);
}

/* An attempt cannot count once the day after its own is over, so its moves are then dropped. */
static bool drop_old_attempts(sqlite3 *database, const Job *job, Error *error) {
    return database_run(database,
                        "UPDATE dailies SET run = '' WHERE player = ?1 AND mode = ?2 AND"
                        " day < date(?3, '-1 day') AND run != ''",
                        VALUES(DAY_VALUES(job)), error);
}

bool write_daily_attempt(sqlite3 *database, const Job *job, Error *error) {
    if (job->standing == DAILY_PREVIEWED)
        return add_day(database, job, error) &&
               database_run(database, "UPDATE dailies SET previewed = 1" UNSOLVED_DAY,
                            VALUES(DAY_VALUES(job)), error);
    return add_day(database, job, error) &&
           (!sqlite3_changes(database) || drop_old_attempts(database, job, error)) &&
           database_run(database,
                        "UPDATE dailies SET actions = ?4, time = ?5, program = program OR ?6,"
                        " run = ?7" UNSOLVED_DAY " AND actions < ?4",
                        VALUES(DAY_VALUES(job), NUMBER(job->actions), NUMBER(job->time),
                               NUMBER(job->rushed == BY_PROGRAM), STRING(text_string(&job->text))),
                        error);
}

bool write_daily_result(sqlite3 *database, const Job *job, bool *counts, Error *error) {
    *counts = false;
    if (job->standing >= DAILY_PRACTICE) return true;
    if (!add_day(database, job, error) ||
        !database_run(
            database,
            "UPDATE dailies SET actions = 0, run = '', standing = ?4, game = ?5, stars = ?6,"
            " steps = ?7, undone = ?8, par = ?9, time = ?10, hinted = ?11, program = ?12,"
            " marks = ?13, finished = ?14" UNSOLVED_DAY,
            VALUES(DAY_VALUES(job), NUMBER(job->standing), NUMBER(job->id), NUMBER(job->stars),
                   NUMBER(job->steps), NUMBER(job->undone), NUMBER(job->par), NUMBER(job->time),
                   NUMBER(job->hinted), NUMBER(job->rushed == BY_PROGRAM),
                   STRING(job->mode_info.pack), NUMBER(job->when)),
            error))
        return false;
    *counts = sqlite3_changes(database) && job->standing == DAILY_COUNTS;
    return true;
}
