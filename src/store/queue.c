/* The queue of jobs for the writer thread, and the problems that it reports to the player. */
#include "database.h"

#include <time.h>

/* How long a hosted player's job waits for space in the queue. */
enum { SPACE_WAIT_MS = 1500 };

const Job *queue_lock(Store *store) {
    pthread_mutex_lock(&store->lock);
    return store->queue;
}

void queue_unlock(Store *store) {
    pthread_mutex_unlock(&store->lock);
}

bool queue_read_text(Store *store, JobKind kind, int64_t id, const char *sql, Text *text,
                     Error *error) {
    const Job *job = jobs_find_last(queue_lock(store), kind, id);
    if (job) text_add(text, text_string(&job->text));
    const bool ok =
        job ? text_ok(text, error)
            : database_read_text(store->reader, sql, VALUES(NUMBER(id), NUMBER(store->player)),
                                 text, error);
    queue_unlock(store);
    return ok;
}

bool queue_wait(Store *store, int64_t until) {
    const int64_t left = until - monotonic_ms();
    struct timespec then;
    if (left <= 0 || clock_gettime(CLOCK_REALTIME, &then) != 0) return false;
    const int64_t nanoseconds = then.tv_nsec + left * 1000000;
    then.tv_sec += (time_t)(nanoseconds / 1000000000);
    then.tv_nsec = (long)(nanoseconds % 1000000000);
    return pthread_cond_timedwait(&store->changed, &store->lock, &then) == 0;
}

void queue_notify(Store *store) {
    if (store->on_change) store->on_change();
}

void queue_drop_replaced(Store *store, const Job *later) {
    for (Job **link = &store->queue; *link && *link != later;) {
        Job *job = *link;
        if (job->in_batch || job->peeked || !job_replaces(later, job)) link = &job->next;
        else {
            *link = job->next;
            job->next = NULL;
            jobs_free(job);
        }
    }
}

static void append(Store *store, Job *jobs) {
    Job **link = &store->queue;
    while (*link) link = &(*link)->next;
    *link = jobs;
    pthread_cond_broadcast(&store->changed);
}

void queue_report_loss(Store *store, const Error *cause) {
    queue_lock(store);
    if (!store->lost) store->loss = *cause;
    store->lost = true;
    queue_notify(store);
    queue_unlock(store);
}

/* The jobs that this one replaces do not count. */
static bool has_space(const Store *store, const Job *job) {
    size_t bytes = 0;
    for (const Job *old = store->queue; store->quota.run_bytes && old; old = old->next)
        if (!job_replaces(job, old)) bytes += sizeof *old + old->text.length;
    return bytes < HOSTED_QUEUE_BYTES;
}

static void write_to_memory(Store *store, const Job *job) {
    Error error, loss = {.text = ""};
    if (!store->in_memory) return;
    if (!database_execute(store->reader, "BEGIN", &error) ||
        !database_end(store->reader,
                      jobs_write(store->reader, NULL, job, job, &store->quota, &loss, &error),
                      &error))
        queue_report_loss(store, &error);
    /* If the store has a file, the writer thread gets the same rejection and reports it. */
    else if (*loss.text && !*store->path) queue_report_loss(store, &loss);
}

static bool enqueue(Store *store, const Job *job, Error *error) {
    const int64_t until = monotonic_ms() + SPACE_WAIT_MS;
    queue_lock(store);
    while (!has_space(store, job) && !store->failing && queue_wait(store, until)) continue;
    Job *queued = has_space(store, job) || fail(error, "too much is waiting for the database")
                      ? allocate(1, sizeof *queued, error)
                      : NULL;
    if (queued) {
        *queued = *job;
        queue_drop_replaced(store, queued);
        append(store, queued);
        store->spooled = false;
    }
    queue_unlock(store);
    return queued;
}

bool queue_submit(Store *store, Job job) {
    Error error;
    const bool complete = text_ok(&job.text, &error);
    job.player = store->player;
    if (complete) write_to_memory(store, &job);
    if (complete && *store->path && enqueue(store, &job, &error)) return true;
    const bool kept = complete && !*store->path;
    if (!kept) queue_report_loss(store, &error);
    text_free(&job.text);
    return kept;
}

void queue_set_player(Store *store, int64_t player) {
    Job *jobs = *store->path ? spool_peek(store->path, player) : NULL;
    for (Job *job = jobs; job; job = job->next) {
        write_to_memory(store, job);
        job->peeked = true;
    }
    queue_lock(store);
    store->player = player;
    store->import_due |= jobs != NULL;
    append(store, jobs);
    queue_unlock(store);
}

bool store_problem(Store *store, Error *error) {
    queue_lock(store);
    const bool found = store->failing || store->lost;
    if (found) *error = store->failing ? store->problem : store->loss;
    queue_unlock(store);
    return found;
}

bool store_status_changed(Store *store, bool *unsaved, Error *message) {
    Error problem;
    if (store_problem(store, &problem) == *unsaved) return false;
    *unsaved = !*unsaved;
    if (*unsaved) error_set(message, "Not saving: %s", problem.text);
    else error_set(message, "Saving works again, and nothing was lost.");
    return true;
}

void store_watch(Store *store, void (*on_change)(void)) {
    queue_lock(store);
    store->on_change = on_change;
    queue_unlock(store);
}
