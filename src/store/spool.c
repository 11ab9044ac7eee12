/* Writes spool files, within the server's limits. */
#include "spool_listing.h"

#include <mazeplay/store/clock.h>
#include <mazeplay/store/hosted.h>

#include <inttypes.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MIN_FILE_BYTES = 32 << 10 };

/* Whether the other files leave space for the one at `path`. A small file counts as MIN_FILE_BYTES,
 * which also limits how many there are. Files that are set aside have their own smaller limit, so
 * they never keep out a waiting one. */
static bool has_space(const char *path, SpoolState state, const char *db_path, const Quota *quota,
                      int64_t player) {
    int64_t own = 0, all = 0;
    SpoolListing listing;
    struct stat status;
    if (!quota->spool_bytes) return true;
    for (listing_open(&listing, db_path, state); listing_next(&listing, ANYONE);) {
        if (strcmp(listing.path, path) == 0 || stat(listing.path, &status) != 0) continue;
        all += MAX(status.st_size, MIN_FILE_BYTES);
        own += listing.player == player ? MAX(status.st_size, MIN_FILE_BYTES) : 0;
    }
    listing_close(&listing);
    return own < HOSTED_SPOOL_BYTES &&
           all < (state == SPOOL_WAITING ? quota->spool_bytes : HOSTED_SET_ASIDE_BYTES);
}

static bool all_peeked(const Job *first, const Job *last) {
    while (first->peeked && first != last) first = first->next;
    return first->peeked;
}

bool spool_write(Spool *spool, const char *db_path, const Quota *quota, const Job *first,
                 const Job *last) {
    char path[SPOOL_PATH_SIZE];
    Output output;
    Error ignored;
    if (all_peeked(first, last)) return true;
    if (*spool->path) PRINT(path, "%s", spool->path);
    else
        PRINT(path, "%s%s%" PRId64 "-%012" PRId64 "-%012" PRId64 "-%ld", db_path, SPOOL_INFIX,
              first->player, unix_seconds(), monotonic_ms(), (long)getpid());
    if (!has_space(path, SPOOL_WAITING, db_path, quota, first->player) ||
        !output_open_private(&output, path, &ignored))
        return false;
    /* The file is locked before it gets its final name, so that no other process imports it. */
    const int lock = dup(fileno(output.stream));
    jobs_print(output.stream, first, last);
    if (!output_close(&output, lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) == 0, &ignored)) {
        if (lock >= 0) close(lock);
        return false;
    }
    spool_release(spool, false);
    PRINT(spool->path, "%s", path);
    spool->lock = lock;
    return true;
}

/* The same job may be rejected many times: its transaction may be retried, and a game is saved
 * again after each move. The file gets the same name each time, so only the latest is kept. */
bool spool_set_aside(const char *db_path, const Quota *quota, const Job *job) {
    char path[SPOOL_PATH_SIZE];
    Output output;
    Error ignored;
    const uint64_t subject =
        job->id ? (uint64_t)job->id
                : scramble_text(text_string(&job->text)) ^ scramble_text(job->maze.text);
    PRINT(path, "%s%s%" PRId64 "-%d-%016" PRIx64 "%s", db_path, SPOOL_INFIX, job->player,
          (int)job->kind, subject, REJECTED_SUFFIX);
    if (!has_space(path, SPOOL_SET_ASIDE, db_path, quota, job->player) ||
        !output_open_private(&output, path, &ignored))
        return false;
    jobs_print(output.stream, job, job);
    return output_close(&output, true, &ignored);
}

void spool_release(Spool *spool, bool remove) {
    if (!*spool->path) return;
    if (remove) unlink(spool->path);
    close(spool->lock);
    *spool->path = '\0';
}

void spool_remove_player(const char *db_path, int64_t player) {
    SpoolListing listing;
    for (SpoolState state = SPOOL_WAITING; state <= SPOOL_SET_ASIDE; state++) {
        for (listing_open(&listing, db_path, state); listing_next(&listing, player);)
            unlink(listing.path);
        listing_close(&listing);
    }
}
