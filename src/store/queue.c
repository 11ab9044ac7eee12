/* The jobs that wait for the writer, and what the player is told of them. */
#include "database.h"

#include <time.h>

/* How long a hosted job waits for room in the queue. */
enum { ROOM_WAIT_MS = 1500 };

const Job *queue_hold(Store *store) {
    pthread_mutex_lock(&store->lock);
    return store->queue;
}

void queue_release(Store *store) {
    pthread_mutex_unlock(&store->lock);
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

void queue_announce(Store *store) {
    if (store->on_change) store->on_change();
}

void queue_drop_replaced(Store *store, const Job *later) {
    for (Job **link = &store->queue; *link && *link != later;) {
        Job *job = *link;
        if (job->taken || job->borrowed || !job_replaces(later, job)) link = &job->next;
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

void queue_lose(Store *store, const Error *cause) {
    queue_hold(store);
    if (!store->lost) store->loss = *cause;
    store->lost = true;
    queue_announce(store);
    queue_release(store);
}

/* A job that replaces another takes its room. */
static bool has_room(const Store *store, const Job *job) {
    size_t bytes = 0;
    for (const Job *old = store->queue; store->allowance.run_bytes && old; old = old->next)
        if (!job_replaces(job, old)) bytes += sizeof *old + old->text.length;
    return bytes < HOSTED_QUEUE_BYTES;
}

static void write_to_memory(Store *store, const Job *job) {
    Error error, loss = {.text = ""};
    if (!store->in_memory) return;
    if (!database_execute(store->reader, "BEGIN", &error) ||
        !database_end(store->reader,
                      jobs_write(store->reader, NULL, job, job, &store->allowance, &loss, &error),
                      &error))
        queue_lose(store, &error);
    /* Where there is a file, the writer meets the same job and reports it. */
    else if (*loss.text && !*store->path) queue_lose(store, &loss);
}

static bool enqueue(Store *store, const Job *job, Error *error) {
    const int64_t until = monotonic_ms() + ROOM_WAIT_MS;
    queue_hold(store);
    while (!has_room(store, job) && !store->failing && queue_wait(store, until)) continue;
    Job *queued = has_room(store, job) || fail(error, "too much is waiting for the database")
                      ? allocate(1, sizeof *queued, error)
                      : NULL;
    if (queued) {
        *queued = *job;
        queue_drop_replaced(store, queued);
        append(store, queued);
        store->spooled = false;
    }
    queue_release(store);
    return queued;
}

bool queue_submit(Store *store, Job job) {
    Error error;
    const bool whole = text_ok(&job.text, &error);
    job.player = store->player;
    if (whole) write_to_memory(store, &job);
    if (whole && *store->path && enqueue(store, &job, &error)) return true;
    const bool kept = whole && !*store->path;
    if (!kept) queue_lose(store, &error);
    text_free(&job.text);
    return kept;
}

void queue_serve(Store *store, int64_t player) {
    Job *jobs = *store->path ? spool_borrow(store->path, player) : NULL;
    for (Job *job = jobs; job; job = job->next) {
        write_to_memory(store, job);
        job->borrowed = true;
    }
    queue_hold(store);
    store->player = player;
    store->intake_due |= jobs != NULL;
    append(store, jobs);
    queue_release(store);
}

bool store_problem(Store *store, Error *error) {
    queue_hold(store);
    const bool found = store->failing || store->lost;
    if (found) *error = store->failing ? store->problem : store->loss;
    queue_release(store);
    return found;
}

bool store_status_changed(Store *store, bool *unsaved, Error *news) {
    Error problem;
    if (store_problem(store, &problem) == *unsaved) return false;
    *unsaved = !*unsaved;
    if (*unsaved) error_set(news, "Not saving: %s", problem.text);
    else error_set(news, "Saving works again, and nothing was lost.");
    return true;
}

void store_watch(Store *store, void (*on_change)(void)) {
    queue_hold(store);
    store->on_change = on_change;
    queue_release(store);
}
