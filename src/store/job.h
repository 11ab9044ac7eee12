/* One write to the database. It owns all that it needs, for the game moves on meanwhile, and it
 * may have to wait in a file for another process. */
#ifndef STORE_JOB_H
#define STORE_JOB_H

#include "sql.h"

typedef enum {
    JOB_SAVE,
    JOB_DISCARD,
    JOB_FINISH,
    JOB_HINTS,
    JOB_SETTINGS,
    JOB_SKETCH,
    JOB_RACE,
    JOB_DESCENT,
    JOB_CLOCK,
    JOB_KINDS
} JobKind;

enum { GOES_ON, ENDED_BADLY, ENDED_WELL };

typedef struct Job {
    struct Job *next;
    JobKind kind;
    int64_t player, id;
    int64_t when; /* in Unix seconds */
    ModeInfo mode_info;
    Code maze;
    RulesText rules;
    int64_t steps, begun;
    union {
        struct {
            int64_t par, time, stars, hinted, rushed, lost;
        };
        /* Of a descent. In a spool file they go by the names above. */
        struct {
            int64_t depth, score, grade, feats, by_program, ending;
        };
    };
    Text text; /* the run, the settings, the sketch or the race */

    bool taken;    /* the writer is at it, and nothing else may change it */
    bool borrowed; /* from a spool file, only so that reads see it until that is taken in */
} Job;

/* With the maze, rules and figures of the game, but not its run. */
Job job_about(JobKind kind, int64_t id, const ModeInfo *mode_info, const Game *game);
/* Whether `job` is about the saved game `id`. */
bool job_touches(const Job *job, int64_t id);
/* Whether nothing is left of `earlier` once `later` is written too. */
bool job_replaces(const Job *later, const Job *earlier);
/* Frees a whole list. */
void jobs_free(Job *first);

/* What a hosted player may keep, and how large the database may grow; {0} sets no limit. */
typedef struct {
    int64_t run_bytes, database_bytes, spool_bytes;
} Quota;

/* Writes one player's jobs from `first` to `last`, inside a transaction, and cuts what the player
 * has down to the allowance. Two things are no failure, since trying again would not help, and are
 * told in `loss`: a job that the database rejects, which is set aside in a file beside the path
 * `beside` unless that is NULL, and a player who has been removed, of whom nothing is written. */
bool jobs_write(sqlite3 *database, const char *beside, const Job *first, const Job *last,
                const Quota *allowance, Error *loss, Error *error);

bool write_game(sqlite3 *database, const Job *job, Error *error);
bool write_clock(sqlite3 *database, const Job *job, Error *error);
bool delete_game(sqlite3 *database, const Job *job, Error *error);
bool write_score(sqlite3 *database, const Job *job, Error *error);
bool write_hints(sqlite3 *database, const Job *job, Error *error);
bool write_settings(sqlite3 *database, const Job *job, Error *error);
bool write_sketch(sqlite3 *database, const Job *job, Error *error);
bool write_race(sqlite3 *database, const Job *job, Error *error);
bool write_descent(sqlite3 *database, const Job *job, Error *error);

/* A spool file, which mazeplay-formats(5) describes. Borrowed jobs are left out. */
void jobs_print(FILE *out, const Job *first, const Job *last);
/* The caller frees the list, also after a failure. */
bool jobs_parse(const char *bytes, size_t length, Job **first, Error *error);

#endif
