/* The writer thread, which keeps a slow disk or another player's lock from delaying a key. It
 * writes all waiting jobs in one transaction. If that fails, it copies them to a spool file and
 * tries again. */
#include "database.h"

#include <string.h>

/* Each attempt waits TRY_MS for a lock. A lock that lasts TIMEOUT_MS counts as a failure, and so
 * does a write that is not done that long after the store began to close. */
enum { TRY_MS = 200, TIMEOUT_MS = 1000, RETRY_MS = 500, REOPEN_MS = 2000 };
/* After a write, a hosted player's thread sleeps for BACKOFF_FACTOR times as long as the write
 * took, so that it cannot hog the lock. */
enum { BACKOFF_FACTOR = 4, STEPS_PER_DEADLINE_CHECK = 100000 };

typedef struct {
    Job *first, *last; /* NULL if there are only spool files to import */
    int64_t player;
    bool import, closing, spooled;
    int64_t held_ms;
} JobBatch;

static int is_overdue(void *context) {
    Store *store = context;
    queue_lock(store);
    const bool overdue = store->deadline && monotonic_ms() > store->deadline + TRY_MS;
    queue_unlock(store);
    return overdue;
}

static bool connect_writer(Store *store, bool checked, Error *error) {
    if (store->writer) return true;
    if (!make_store_folders(store->path, is_server(store), error) ||
        !connect_for_writing(store->path, TRY_MS, &store->writer, error))
        return false;
    sqlite3_progress_handler(store->writer, STEPS_PER_DEADLINE_CHECK, is_overdue, store);
    return checked || database_set_up(&store->writer, TRY_MS, error);
}

static bool write_batch(Store *store, JobBatch *batch, Error *error) {
    sqlite3 *database = store->writer;
    Error loss = {.text = ""};
    if (batch->import &&
        !spool_import(&store->spool, store->path, database, &store->quota, batch->player, error))
        return false;
    if (!batch->first) return true;
    if (!database_execute(database, "BEGIN IMMEDIATE", error)) return false;
    const int64_t began = monotonic_ms();
    const bool ok = database_end(
        database,
        jobs_write(database, store->path, batch->first, batch->last, &store->quota, &loss, error) &&
            spool_mark_imported(&store->spool, store->path, database, error),
        error);
    batch->held_ms = monotonic_ms() - began;
    if (ok) spool_release(&store->spool, true);
    if (ok && *loss.text) queue_report_loss(store, &loss);
    return ok;
}

/* The caller holds the lock, here and for end_batch and back_off. */
static JobBatch take_batch(Store *store) {
    JobBatch batch = {.first = store->queue,
                      .player = store->player,
                      .import = store->import_due,
                      .closing = store->deadline,
                      .spooled = store->spooled};
    for (Job *job = store->queue; job; job = job->next) (batch.last = job)->in_batch = true;
    return batch;
}

static void end_batch(Store *store, const JobBatch *batch, bool written) {
    if (batch->last) store->spooled = batch->spooled && !batch->last->next;
    if (written && batch->last) {
        store->queue = batch->last->next;
        batch->last->next = NULL;
        jobs_free(batch->first);
    }
    /* A player who signed in meanwhile may have spool files that are still to be imported. */
    if (written && batch->player == store->player) store->import_due = false;
    for (Job *job = store->queue; job; job = job->next) {
        job->in_batch = false;
        if (!written) queue_drop_replaced(store, job);
    }
    pthread_cond_broadcast(&store->changed);
}

/* Sleeps before the next batch, unless the store is closing. */
static void back_off(Store *store, const JobBatch *batch, bool failed) {
    int64_t until = monotonic_ms();
    if (failed) until += store->writer ? RETRY_MS : REOPEN_MS;
    else if (store->quota.run_bytes) until += MIN(BACKOFF_FACTOR * batch->held_ms, RETRY_MS);
    while (!store->deadline && queue_wait(store, until)) continue;
}

static void *run_writer(void *context) {
    Store *store = context;
    Error problem = {.text = ""};
    queue_lock(store);
    const bool checked = !store->failing;
    for (int64_t began = 0;;) {
        while (!store->queue && !store->import_due && !store->deadline)
            pthread_cond_wait(&store->changed, &store->lock);
        if (!store->queue && store->deadline) break;
        JobBatch batch = take_batch(store);
        const bool was_failing = store->failing;
        queue_unlock(store);
        began = began ? began : monotonic_ms();
        const bool written = !store->damaged && connect_writer(store, checked, &problem) &&
                             write_batch(store, &batch, &problem);
        const bool failed = !written && (was_failing || problem.kind != ERROR_LOCKED ||
                                         monotonic_ms() >= began + TIMEOUT_MS);
        store->damaged = !written && store->writer && problem.kind == ERROR_DAMAGED;
        if (failed && batch.first && !batch.spooled)
            batch.spooled =
                spool_write(&store->spool, store->path, &store->quota, batch.first, batch.last);
        queue_lock(store);
        end_batch(store, &batch, written);
        if (failed) {
            store->problem = problem;
            add_path_to_error(&store->problem, store->path, is_server(store));
        }
        store->failing = failed && (batch.first || !store->writer);
        if (store->failing != was_failing) queue_notify(store);
        if (written) began = 0;
        if (failed && batch.closing) break;
        back_off(store, &batch, failed);
    }
    queue_unlock(store);
    return NULL;
}

bool writer_start(Store *store, Error *error) {
    int cause = pthread_mutex_init(&store->lock, NULL);
    if (!cause) cause = pthread_cond_init(&store->changed, NULL);
    /* The default stack is eight megabytes, which would count against a server's memory limit. */
    enum { STACK_BYTES = 256 << 10 };
    if (!cause && *store->path)
        cause = thread_start(&store->thread, STACK_BYTES, run_writer, store);
    return !cause || fail(error, "cannot start the thread that saves (%s)", strerror(cause));
}

void writer_stop(Store *store) {
    queue_lock(store);
    store->deadline = monotonic_ms() + TIMEOUT_MS;
    pthread_cond_broadcast(&store->changed);
    queue_unlock(store);
    if (*store->path) pthread_join(store->thread, NULL);
    pthread_cond_destroy(&store->changed);
    pthread_mutex_destroy(&store->lock);
}
