/* Creates jobs, decides which make others unnecessary, and writes them to the database. */
#include "database.h"

#include <stdlib.h>
#include <string.h>

Job job_for_game(JobKind kind, int64_t id, const ModeInfo *mode_info, const Game *game) {
    return (Job){.kind = kind,
                 .id = id,
                 .when = unix_seconds(),
                 .mode_info = *mode_info,
                 .maze = game->board.name,
                 .rules = rules_write(&game->board.rules),
                 .steps = game->now.steps,
                 .par = game->board.par,
                 .time = game->time};
}

bool job_touches(const Job *job, int64_t id) {
    return job->id == id && (job->kind == JOB_SAVE || job->kind == JOB_DISCARD ||
                             job->kind == JOB_FINISH || job->kind == JOB_DESCENT);
}

bool job_replaces(const Job *later, const Job *earlier) {
    switch (earlier->kind) {
    case JOB_SAVE: return job_touches(later, earlier->id);
    case JOB_CLOCK:
        return job_touches(later, earlier->id) ||
               (later->kind == JOB_CLOCK && later->id == earlier->id);
    case JOB_DESCENT:
        return later->kind == JOB_DESCENT && later->id == earlier->id &&
               later->ending >= earlier->ending && text_has_prefix(&later->text, &earlier->text);
    case JOB_HINTS:
        /* The fewest stars count, so a weaker hint must not replace a stronger one. */
        return later->kind == JOB_HINTS && later->stars <= earlier->stars &&
               strcmp(later->maze.text, earlier->maze.text) == 0;
    case JOB_DAILY:
        return later->kind == JOB_DAILY && later->mode_info.mode == earlier->mode_info.mode &&
               strcmp(later->mode_info.level, earlier->mode_info.level) == 0 &&
               later->standing == earlier->standing && later->actions >= earlier->actions &&
               later->rushed >= earlier->rushed;
    case JOB_SETTINGS: return later->kind == JOB_SETTINGS;
    case JOB_EDITOR_BOARD: return later->kind == JOB_EDITOR_BOARD && later->id == earlier->id;
    default: return false;
    }
}

const Job *jobs_find_last(const Job *first, JobKind kind, int64_t id) {
    const Job *last = NULL;
    for (const Job *job = first; job; job = job->next)
        if (job->kind == kind && job->id == id) last = job;
    return last;
}

void jobs_free(Job *first) {
    for (Job *next; first; first = next) {
        next = first->next;
        text_free(&first->text);
        free(first);
    }
}

/* A rejected job may have run some of its statements, so each job has a savepoint to roll back
 * to. */
static bool write_job(sqlite3 *database, const char *db_path, const Job *job, const Quota *quota,
                      Error *loss, Error *error) {
    if (!database_execute(database, "SAVEPOINT job", error)) return false;
    if (job_run(database, job, error)) return database_execute(database, "RELEASE job", error);
    if (error->kind != ERROR_REJECTED) return false;
    /* If a newer mazeplay has changed the tables meanwhile, the job is not at fault. Failing sends
     * it to a spool file, which that version can import. */
    int64_t version;
    if (!database_number(database, &version, "PRAGMA user_version", NO_VALUES, error)) return false;
    if (version > SCHEMA_VERSION) return fail(error, "the database is from a newer mazeplay");
    const bool kept = db_path && spool_set_aside(db_path, quota, job);
    error_set(loss, "the database rejected one write%s: %s",
              kept ? ", which is set aside as .rejected" : "", error->text);
    return database_execute(database, "ROLLBACK TO job; RELEASE job", error);
}

bool jobs_write(sqlite3 *database, const char *db_path, const Job *first, const Job *last,
                const Quota *quota, Error *loss, Error *error) {
    int64_t known = 0, before = 0;
    unsigned kinds = 0;
    bool ok = database_number(database, &known, "SELECT NOT ?1 OR ?1 IN (SELECT id FROM players)",
                              VALUES(NUMBER(first->player)), error) &&
              (!quota->database_bytes || database_bytes(database, &before, error));
    if (ok && !known) error_set(loss, "this player has been removed");
    for (const Job *job = first; ok && known; job = job->next) {
        ok = job->peeked || write_job(database, db_path, job, quota, loss, error);
        kinds |= 1U << job->kind;
        if (job == last) break;
    }
    return ok && quota_apply(database, quota, first->player, kinds, before, error);
}
