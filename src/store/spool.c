/* Writing spool files, within their bounds. */
#include "spool_listing.h"

#include <mazeplay/store/clock.h>
#include <mazeplay/store/hosted.h>

#include <inttypes.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LEAST_BYTES_COUNTED = 32 << 10 };

/* Whether the other files leave room for the one at `path`. Small ones count as larger, which
 * bounds their number too. Those set aside are counted apart, so they never keep out a waiting one,
 * and get less room. */
static bool has_room(const char *path, FileState state, const char *beside, const Quota *allowance,
                     int64_t player) {
    int64_t own = 0, all = 0;
    SpoolListing listing;
    struct stat about;
    if (!allowance->spool_bytes) return true;
    for (listing_open(&listing, beside, state); listing_next(&listing, ANYONE);) {
        if (strcmp(listing.path, path) == 0 || stat(listing.path, &about) != 0) continue;
        all += MAX(about.st_size, LEAST_BYTES_COUNTED);
        own += listing.player == player ? MAX(about.st_size, LEAST_BYTES_COUNTED) : 0;
    }
    listing_close(&listing);
    return own < HOSTED_SPOOL_BYTES &&
           all < (state == WAITING ? allowance->spool_bytes : HOSTED_SET_ASIDE_BYTES);
}

static bool all_borrowed(const Job *first, const Job *last) {
    while (first->borrowed && first != last) first = first->next;
    return first->borrowed;
}

bool spool_write(Spool *spool, const char *beside, const Quota *allowance, const Job *first,
                 const Job *last) {
    char path[SPOOL_PATH_SIZE];
    Output output;
    Error ignored;
    if (all_borrowed(first, last)) return true;
    if (*spool->path) PRINT(path, "%s", spool->path);
    else
        PRINT(path, "%s%s%" PRId64 "-%012" PRId64 "-%012" PRId64 "-%ld", beside, SPOOL_INFIX,
              first->player, unix_seconds(), monotonic_ms(), (long)getpid());
    if (!has_room(path, WAITING, beside, allowance, first->player) ||
        !output_open_private(&output, path, &ignored))
        return false;
    /* Locked before it gets its name, so that nobody takes it in meanwhile. */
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

/* The transaction that found the job rejected may fail and be tried again, and a saved game is
 * rejected anew at each move. The name is the same each time, so only the latest is kept. */
bool spool_set_aside(const char *beside, const Quota *allowance, const Job *job) {
    char path[SPOOL_PATH_SIZE];
    Output output;
    Error ignored;
    const uint64_t subject =
        job->id ? (uint64_t)job->id
                : scramble_text(text_string(&job->text)) ^ scramble_text(job->maze.text);
    PRINT(path, "%s%s%" PRId64 "-%d-%016" PRIx64 "%s", beside, SPOOL_INFIX, job->player,
          (int)job->kind, subject, REJECTED_ENDING);
    if (!has_room(path, SET_ASIDE, beside, allowance, job->player) ||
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

void spool_remove_player(const char *beside, int64_t player) {
    SpoolListing listing;
    for (FileState state = WAITING; state <= SET_ASIDE; state++) {
        for (listing_open(&listing, beside, state); listing_next(&listing, player);)
            unlink(listing.path);
        listing_close(&listing);
    }
}
