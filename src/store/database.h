/* The inside of a Store: its two connections, and the queue between them. */
#ifndef STORE_DATABASE_H
#define STORE_DATABASE_H

#include <mazeplay/store.h>

#include <pthread.h>
#include <sqlite3.h>

/* A value for an SQL parameter. Text is only ever bound, never pasted into a statement. */
typedef struct {
    const char *text; /* NULL for a number */
    int64_t number;
} Value;
#define NUMBER(n) ((Value){NULL, (int64_t)(n)})
#define STRING(s) ((Value){(s), 0})
#define VALUES(...) (const Value[]){__VA_ARGS__}, COUNT(((const Value[]){__VA_ARGS__}))

/* NULL on failure, and sqlite3_errmsg says why. */
sqlite3_stmt *database_query(sqlite3 *database, const char *sql, const Value *values, size_t count);
/* Runs a statement to its end, and returns SQLite's code: SQLITE_OK if it worked. */
int database_run(sqlite3 *database, const char *sql, const Value *values, size_t count);
bool database_failed(sqlite3 *database, Error *error);
const char *column_text(sqlite3_stmt *row, int column);
/* Copies a column for the screen. */
void column_label(sqlite3_stmt *row, int column, char *label, size_t size);

Mode column_mode(sqlite3_stmt *row, int column);
/* The one text that `sql` selects for `id`. */
bool database_read_text(sqlite3 *database, const char *sql, int64_t id, Text *text, Error *error);

/* One queued write. It owns all that it needs, for the game moves on meanwhile. */
typedef struct Job {
    struct Job *next;
    /* Before the transaction, for slow work. False drops the job. May be NULL. */
    bool (*prepare)(struct Job *job, Error *error);
    int (*write)(sqlite3 *database, const struct Job *job);
    bool replaceable; /* by a later job with the same `write` and `id` */
    bool begun;
    int64_t player, id, new_id;
    Origin origin;
    Score score;
    Text text;
} Job;

struct Store {
    sqlite3 *reader, *writer; /* the same one in memory */
    char path[PATH_SIZE];
    int64_t player; /* 0 on a player's own machine */

    pthread_t thread;
    pthread_mutex_t lock; /* guards all below */
    pthread_cond_t changed;
    Job *queue;
    bool busy, closing;
    bool failed, told;
    Error problem;
};

int delete_game(sqlite3 *database, const Job *job);

bool writer_start(Store *store, Error *error);
void writer_stop(Store *store);
/* Takes over `job.text`. */
void writer_submit(Store *store, Job job);

#endif
