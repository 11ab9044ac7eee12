/* The thread that writes, so that a slow disk or another player's lock never delays a key. */
#include "database.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* Each try waits for the lock as long as the connection's busy timeout. */
enum { TRIES_WHILE_CLOSING = 3, SETTLE_NS = 500000000 };

static void free_job(Job *job) {
    text_free(&job->text);
    free(job);
}

/* The caller holds the lock. */
static void note_problem(Store *store, const Error *problem) {
    if (!store->failed) error_set(&store->problem, "%s: %s", problem->text, store->path);
    store->failed = true;
}

/* Returns SQLite's code. */
static int write_job(Store *store, const Job *job, Error *problem) {
    sqlite3 *database = store->writer;
    int code = database_run(database, "BEGIN IMMEDIATE", NULL, 0);
    if (code == SQLITE_OK) code = job->write(database, job);
    if (code == SQLITE_OK) code = database_run(database, "COMMIT", NULL, 0);
    if (code == SQLITE_OK) return code;
    database_failed(database, problem);
    if (!sqlite3_get_autocommit(database)) database_run(database, "ROLLBACK", NULL, 0);
    return code;
}

static void *serve(void *context) {
    Store *store = context;
    int tries_left = TRIES_WHILE_CLOSING;
    bool damaged = false;
    pthread_mutex_lock(&store->lock);
    for (;;) {
        while (!store->queue && !store->closing) pthread_cond_wait(&store->changed, &store->lock);
        Job *job = store->queue;
        if (!job) break;
        store->queue = job->next;
        store->busy = true;
        pthread_mutex_unlock(&store->lock);
        Error problem = {.text = "the database is locked"};
        const bool ready = !damaged && tries_left && (!job->prepare || job->prepare(job, &problem));
        const int code = ready ? write_job(store, job, &problem) : SQLITE_ERROR;
        damaged |= code == SQLITE_CORRUPT || code == SQLITE_NOTADB;
        pthread_mutex_lock(&store->lock);
        store->busy = false;
        if (code == SQLITE_BUSY) {
            tries_left -= store->closing;
            job->prepare = NULL;
            job->next = store->queue;
            store->queue = job;
            continue;
        }
        if (code != SQLITE_OK) note_problem(store, &problem);
        free_job(job);
        pthread_cond_broadcast(&store->changed);
    }
    pthread_mutex_unlock(&store->lock);
    return NULL;
}

bool writer_start(Store *store, Error *error) {
    sigset_t all, before;
    sigfillset(&all);
    int cause = pthread_mutex_init(&store->lock, NULL);
    if (!cause) cause = pthread_cond_init(&store->changed, NULL);
    /* The thread inherits the mask, and signals belong to the thread that has the terminal. */
    pthread_sigmask(SIG_SETMASK, &all, &before);
    if (!cause) cause = pthread_create(&store->thread, NULL, serve, store);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return !cause || fail(error, "cannot start the thread that saves (%s)", strerror(cause));
}

void writer_stop(Store *store) {
    pthread_mutex_lock(&store->lock);
    store->closing = true;
    pthread_cond_broadcast(&store->changed);
    pthread_mutex_unlock(&store->lock);
    pthread_join(store->thread, NULL);
    pthread_cond_destroy(&store->changed);
    pthread_mutex_destroy(&store->lock);
}

void writer_submit(Store *store, Job job) {
    Error problem;
    Job *queued = text_ok(&job.text, &problem) ? allocate(1, sizeof *queued, &problem) : NULL;
    job.player = store->player;
    pthread_mutex_lock(&store->lock);
    if (queued) {
        Job **link = &store->queue;
        while (*link) {
            Job *old = *link;
            if (old->replaceable && old->write == job.write && old->id == job.id) {
                *link = old->next;
                free_job(old);
            } else link = &old->next;
        }
        *queued = job;
        *link = queued;
        pthread_cond_broadcast(&store->changed);
    } else {
        note_problem(store, &problem);
        text_free(&job.text);
    }
    pthread_mutex_unlock(&store->lock);
}

void store_settle(Store *store) {
    struct timespec until;
    if (clock_gettime(CLOCK_REALTIME, &until) != 0) return;
    until.tv_nsec += SETTLE_NS;
    until.tv_sec += until.tv_nsec / 1000000000;
    until.tv_nsec %= 1000000000;
    pthread_mutex_lock(&store->lock);
    while ((store->queue || store->busy) &&
           pthread_cond_timedwait(&store->changed, &store->lock, &until) == 0)
        continue;
    pthread_mutex_unlock(&store->lock);
}

bool store_take_problem(Store *store, Error *error) {
    pthread_mutex_lock(&store->lock);
    const bool news = store->failed && !store->told;
    if (news) *error = store->problem;
    store->told |= news;
    pthread_mutex_unlock(&store->lock);
    return news;
}
