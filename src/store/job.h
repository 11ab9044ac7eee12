/* A job is one write to the database. It owns copies of all its data, because the game goes on
 * meanwhile, and the job may have to wait in a spool file for another process. */
#ifndef STORE_JOB_H
#define STORE_JOB_H

#include "sql.h"

/* Spool files hold these numbers, so add a kind only at the end. */
typedef enum {
    JOB_SAVE,
    JOB_DISCARD,
    JOB_FINISH,
    JOB_HINTS,
    JOB_SETTINGS,
    JOB_EDITOR_BOARD,
    JOB_RACE,
    JOB_DESCENT,
    JOB_CLOCK,
    JOB_DAILY, /* the unfinished attempt at a daily game, or that its maze was played before */
    JOB_SHELF,
    JOB_KINDS
} JobKind;

/* The values of `ending`, in jobs and in the database. */
enum { ENDING_NONE, ENDING_LOST, ENDING_WON };

typedef struct Job {
    struct Job *next;
    JobKind kind;
    int64_t player, id;
    int64_t when; /* in Unix seconds */
    ModeInfo mode_info;
    Code maze;
    RulesText rules;
    int64_t steps;
    /* A spool file stores each union under its first names. A daily win also has its marks in
     * `mode_info.pack`. */
    union {
        int64_t begun;
        int64_t actions; /* of a daily attempt */
        int64_t undone;  /* in a daily win */
    };
    union {
        struct {
            int64_t par, time, stars, hinted, rushed;
            union {
                int64_t lost;
                int64_t standing; /* of a daily attempt or win */
            };
        };
        /* A descent's figures. */
        struct {
            int64_t depth, score, grade, feats, by_program, ending;
        };
    };
    Text text; /* the run, the settings, a board or the race */

    bool in_batch; /* the writer is using it, so nothing else may change it */
    bool peeked;   /* copied from a spool file so that reads see it; only the import writes it */
} Job;

/* A job with the game's maze, rules and figures, but without its run. */
Job job_for_game(JobKind kind, int64_t id, const ModeInfo *mode_info, const Game *game);
/* Whether `job` overwrites or deletes the saved game `id`. */
bool job_touches(const Job *job, int64_t id);
/* Whether writing `later` makes it unnecessary to write `earlier`. */
bool job_replaces(const Job *later, const Job *earlier);
/* The last job of this kind and id in a list, or NULL. */
const Job *jobs_find_last(const Job *first, JobKind kind, int64_t id);
/* Frees a whole list. */
void jobs_free(Job *first);

/* The limits on a hosted player's runs, on the database and on all spool files. {0} has no
 * limits. */
typedef struct {
    int64_t run_bytes, database_bytes, spool_bytes;
} Quota;

/* Writes one player's jobs from `first` to `last`, and then applies the quota. Call it inside a
 * transaction. Two problems are reported in `loss` and not as a failure, because a retry would not
 * help:
 * - The database rejects a job. Unless `db_path` is NULL, the job is set aside in a file.
 * - The player has been removed. Nothing is written. */
bool jobs_write(sqlite3 *database, const char *db_path, const Job *first, const Job *last,
                const Quota *quota, Error *loss, Error *error);

/* Runs the statements of one job. */
bool job_run(sqlite3 *database, const Job *job, Error *error);
bool write_race(sqlite3 *database, const Job *job, Error *error);
bool write_daily_attempt(sqlite3 *database, const Job *job, Error *error);
/* Makes a win its day's result, unless there is one. `*counts` says whether it is a score too. */
bool write_daily_result(sqlite3 *database, const Job *job, bool *counts, Error *error);

/* Writes a spool file, which mazeplay-formats(5) describes. Jobs that are `peeked` are left out. */
void jobs_print(FILE *out, const Job *first, const Job *last);
/* The caller frees the list, also after a failure. */
bool jobs_parse(const char *bytes, size_t length, Job **first, Error *error);

#endif
