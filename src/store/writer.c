/* The thread that writes, so that a slow disk or another player's lock never delays a key. All that
 * waits goes in as one transaction. If that fails, it goes to a spool file and is tried again. */
#include "database.h"

#include <string.h>

/* A try waits TRY_MS for a lock. One that lasts PATIENCE_MS is trouble, and so is a write that is
 * not through that long after closing. */
enum { TRY_MS = 200, PATIENCE_MS = 1000, RETRY_MS = 500, REOPEN_MS = 2000 };
/* A hosted player rests this many times as long as a write took, and so cannot hog the lock. */
enum { REST_FACTOR = 4, STEPS_PER_LOOK_AT_THE_TIME = 100000 };

typedef struct {
    Job *first, *last; /* NULL if there are only spool files to take in */
    int64_t player;
    bool intake, closing, spooled;
    int64_t held_ms;
} Batch;

static int is_overdue(void *context) {
    Store *store = context;
    queue_hold(store);
    const bool overdue = store->deadline && monotonic_ms() > store->deadline + TRY_MS;
    queue_release(store);
    return overdue;
}

static bool connect_writer(Store *store, bool checked, Error *error) {
    if (store->writer) return true;
    if (!make_store_folders(store->path, is_server(store), error) ||
        !connect_for_writing(store->path, TRY_MS, &store->writer, error))
        return false;
    sqlite3_progress_handler(store->writer, STEPS_PER_LOOK_AT_THE_TIME, is_overdue, store);
    return checked || database_set_up(&store->writer, TRY_MS, error);
}

static bool write_batch(Store *store, Batch *batch, Error *error) {
    sqlite3 *database = store->writer;
    Error loss = {.text = ""};
    if (batch->intake && !spool_take_in(&store->spool, store->path, database, &store->allowance,
                                        batch->player, error))
        return false;
    if (!batch->first) return true;
    if (!database_execute(database, "BEGIN IMMEDIATE", error)) return false;
    const int64_t began = monotonic_ms();
    const bool ok = database_end(database,
                                 jobs_write(database, store->path, batch->first, batch->last,
                                            &store->allowance, &loss, error) &&
                                     spool_note_taken(&store->spool, store->path, database, error),
                                 error);
    batch->held_ms = monotonic_ms() - began;
    if (ok) spool_release(&store->spool, true);
    if (ok && *loss.text) queue_lose(store, &loss);
    return ok;
}

/* The caller holds the lock, as for the next two. */
static Batch take_batch(Store *store) {
    Batch batch = {.first = store->queue,
                   .player = store->player,
                   .intake = store->intake_due,
                   .closing = store->deadline,
                   .spooled = store->spooled};
    for (Job *job = store->queue; job; job = job->next) (batch.last = job)->taken = true;
    return batch;
}

static void end_batch(Store *store, const Batch *batch, bool written) {
    if (batch->last) store->spooled = batch->spooled && !batch->last->next;
    if (written && batch->last) {
        store->queue = batch->last->next;
        batch->last->next = NULL;
        jobs_free(batch->first);
    }
    /* A player who has signed in meanwhile may have files of their own. */
    if (written && batch->player == store->player) store->intake_due = false;
    for (Job *job = store->queue; job; job = job->next) {
        job->taken = false;
        if (!written) queue_drop_replaced(store, job);
    }
    pthread_cond_broadcast(&store->changed);
}

/* Closing cuts the rest short. */
static void rest(Store *store, const Batch *batch, bool trouble) {
    int64_t until = monotonic_ms();
    if (trouble) until += store->writer ? RETRY_MS : REOPEN_MS;
    else if (store->allowance.run_bytes) until += MIN(REST_FACTOR * batch->held_ms, RETRY_MS);
    while (!store->deadline && queue_wait(store, until)) continue;
}

static void *serve(void *context) {
    Store *store = context;
    Error problem = {.text = ""};
    queue_hold(store);
    const bool checked = !store->failing;
    for (int64_t began = 0;;) {
        while (!store->queue && !store->intake_due && !store->deadline)
            pthread_cond_wait(&store->changed, &store->lock);
        if (!store->queue && store->deadline) break;
        Batch batch = take_batch(store);
        const bool was_failing = store->failing;
        queue_release(store);
        began = began ? began : monotonic_ms();
        const bool written = !store->damaged && connect_writer(store, checked, &problem) &&
                             write_batch(store, &batch, &problem);
        const bool trouble = !written && (was_failing || problem.kind != ERROR_LOCKED ||
                                          monotonic_ms() >= began + PATIENCE_MS);
        store->damaged = !written && store->writer && problem.kind == ERROR_DAMAGED;
        if (trouble && batch.first && !batch.spooled)
            batch.spooled =
                spool_write(&store->spool, store->path, &store->allowance, batch.first, batch.last);
        queue_hold(store);
        end_batch(store, &batch, written);
        if (trouble) {
            store->problem = problem;
            name_database(&store->problem, store->path, is_server(store));
        }
        store->failing = trouble && (batch.first || !store->writer);
        if (store->failing != was_failing) queue_announce(store);
        if (written) began = 0;
        if (trouble && batch.closing) break;
        rest(store, &batch, trouble);
    }
    queue_release(store);
    return NULL;
}

bool writer_start(Store *store, Error *error) {
    int cause = pthread_mutex_init(&store->lock, NULL);
    if (!cause) cause = pthread_cond_init(&store->changed, NULL);
    if (!cause && *store->path) cause = thread_start(&store->thread, serve, store);
    return !cause || fail(error, "cannot start the thread that saves (%s)", strerror(cause));
}

void writer_stop(Store *store) {
    queue_hold(store);
    store->deadline = monotonic_ms() + PATIENCE_MS;
    pthread_cond_broadcast(&store->changed);
    queue_release(store);
    if (*store->path) pthread_join(store->thread, NULL);
    pthread_cond_destroy(&store->changed);
    pthread_mutex_destroy(&store->lock);
}
