#include "spool.h"

#include <mazeplay/read.h>
#include <mazeplay/store/clock.h>
#include <mazeplay/store/hosted.h>

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* The name is the database's, the infix, the player, and then the time, so that they sort by it. */
static const char INFIX[] = "-unsaved-";
/* The endings of files that are set aside for a person to look at. */
static const char UNREAD[] = ".unread", REJECTED[] = ".rejected";
typedef enum { WAITING, SET_ASIDE } FileState;
enum { ANYONE = -1, LEAST_BYTES_COUNTED = 32 << 10 };
enum { MOST_FILES_OF_OTHERS = 100 };

static const char *name_of(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static char *path_beside(char path[SPOOL_PATH_SIZE], const char *beside, const char *name) {
    return print_to(path, SPOOL_PATH_SIZE, "%.*s%s", (int)(name_of(beside) - beside), beside, name);
}

typedef struct {
    const char *beside;
    char prefix[PATH_SIZE + 16], path[SPOOL_PATH_SIZE];
    struct dirent **entries;
    int count, next;
    int64_t player; /* whose file `path` is */
} Listing;

static int is_set_aside(const struct dirent *entry) {
    const char *rest = strstr(entry->d_name, INFIX);
    return rest && (strstr(rest, UNREAD) || strstr(rest, REJECTED));
}

static int is_waiting(const struct dirent *entry) {
    return strstr(entry->d_name, INFIX) && !is_set_aside(entry);
}

static void listing_open(Listing *listing, const char *beside, FileState state) {
    *listing = (Listing){.beside = beside};
    PRINT(listing->prefix, "%s%s", name_of(beside), INFIX);
    listing->count = scandir(path_beside(listing->path, beside, "."), &listing->entries,
                             state == WAITING ? is_waiting : is_set_aside, alphasort);
}

static bool listing_next(Listing *listing, int64_t player) {
    const size_t length = strlen(listing->prefix);
    while (listing->next < listing->count) {
        const char *name = listing->entries[listing->next++]->d_name;
        if (!has_prefix(name, listing->prefix)) continue;
        listing->player = strtoll(name + length, NULL, 10);
        path_beside(listing->path, listing->beside, name);
        if (player == ANYONE || player == listing->player) return true;
    }
    return false;
}

static void listing_close(Listing *listing) {
    for (int i = 0; i < listing->count; i++) free(listing->entries[i]);
    free(listing->entries);
}

/* Whether the other files leave room for the one at `path`. Small ones count as larger, which
 * bounds their number too. Those set aside are counted apart, so they never keep out a waiting one,
 * and get less room. */
static bool has_room(const char *path, FileState state, const char *beside,
                     const Allowance *allowance, int64_t player) {
    int64_t own = 0, all = 0;
    Listing listing;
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

bool spool_write(Spool *spool, const char *beside, const Allowance *allowance, const Job *first,
                 const Job *last) {
    char path[SPOOL_PATH_SIZE];
    Output output;
    Error ignored;
    if (all_borrowed(first, last)) return true;
    if (*spool->path) PRINT(path, "%s", spool->path);
    else
        PRINT(path, "%s%s%" PRId64 "-%012" PRId64 "-%012" PRId64 "-%ld", beside, INFIX,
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
bool spool_set_aside(const char *beside, const Allowance *allowance, const Job *job) {
    char path[SPOOL_PATH_SIZE];
    Output output;
    Error ignored;
    const uint64_t subject =
        job->id ? (uint64_t)job->id
                : scramble_text(text_string(&job->text)) ^ scramble_text(job->maze.text);
    PRINT(path, "%s%s%" PRId64 "-%d-%016" PRIx64 "%s", beside, INFIX, job->player, (int)job->kind,
          subject, REJECTED);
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

/* Removes the files that were taken in before, and forgets each that is gone. */
static bool forget_taken(const char *beside, sqlite3 *database, Error *error) {
    sqlite3_stmt *row = database_query(database, "SELECT name FROM taken_in", NO_VALUES);
    bool ok = row || database_failed(database, error);
    while (ok && sqlite3_step(row) == SQLITE_ROW) {
        char path[SPOOL_PATH_SIZE];
        const char *name = name_of(column_text(row, 0));
        if (strstr(name, INFIX) && unlink(path_beside(path, beside, name)) != 0 && errno != ENOENT)
            ok = fail(error, "cannot remove %s (%s)", name, strerror(errno));
    }
    sqlite3_finalize(row);
    return ok && database_execute(database, "DELETE FROM taken_in", error);
}

static bool note_taken(const char *path, sqlite3 *database, Error *error) {
    return database_run(database, "INSERT INTO taken_in VALUES (?1)", VALUES(STRING(name_of(path))),
                        error);
}

bool spool_note_taken(const Spool *spool, const char *beside, sqlite3 *database, Error *error) {
    return !*spool->path ||
           (forget_taken(beside, database, error) && note_taken(spool->path, database, error));
}

static bool read_jobs(const char *path, Job **jobs, Error *error) {
    Text text = {0};
    *jobs = NULL;
    const bool ok = (read_file(path, MAX_FILE_BYTES, &text, error) ||
                     fail(error, "%s cannot be read", name_of(path))) &&
                    (jobs_parse(text_string(&text), text.length, jobs, error) ||
                     fail_at(error, "%s", name_of(path)));
    text_free(&text);
    return ok;
}

/* The owner may have put a newer file in its place, and let go of this one. */
static bool is_abandoned(const char *path) {
    struct stat about;
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    const bool abandoned = file >= 0 && flock(file, LOCK_SH | LOCK_NB) == 0 &&
                           fstat(file, &about) == 0 && about.st_nlink > 0;
    if (file >= 0) close(file);
    return abandoned;
}

/* One that cannot be read is put aside for a person to look at, and holds nothing up. */
static bool write_file_in(const Listing *listing, sqlite3 *database, const Allowance *allowance,
                          Error *complaint, Error *error) {
    const char *path = listing->path;
    char aside[SPOOL_PATH_SIZE + sizeof UNREAD];
    Job *jobs;
    bool ok = read_jobs(path, &jobs, error);
    const Job *last = jobs;
    while (last && last->next) last = last->next;
    if (ok)
        ok = (!jobs ||
              jobs_write(database, listing->beside, jobs, last, allowance, complaint, error)) &&
             note_taken(path, database, error);
    else if (error->kind == ERROR_DAMAGED &&
             rename(path, PRINT(aside, "%s%s", path, UNREAD)) == 0) {
        error_set(complaint, "put aside as .unread: %s", error->text);
        ok = true;
    }
    jobs_free(jobs);
    return ok;
}

static bool take_in(const Listing *listing, sqlite3 *database, const Allowance *allowance,
                    Error *complaint, Error *error) {
    if (!database_execute(database, "BEGIN IMMEDIATE", error)) return false;
    /* Another process may have taken it in while this one waited for the lock. */
    const bool written = forget_taken(listing->beside, database, error) &&
                         ((access(listing->path, F_OK) != 0 && errno == ENOENT) ||
                          write_file_in(listing, database, allowance, complaint, error));
    if (!database_end(database, written, error)) return false;
    unlink(listing->path);
    return true;
}

bool spool_take_in(Spool *spool, const char *beside, sqlite3 *database, const Allowance *allowance,
                   int64_t player, Error *error) {
    Listing listing;
    bool ok = true;
    Error of_another;
    listing_open(&listing, beside, WAITING);
    for (int others = 0; ok && listing_next(&listing, ANYONE);) {
        const bool own = listing.player == player;
        if (!is_abandoned(listing.path) || (!own && others++ >= MOST_FILES_OF_OTHERS)) continue;
        ok = take_in(&listing, database, allowance, own ? &spool->complaint : &of_another, error) ||
             (!own && error->kind != ERROR_LOCKED && error->kind != ERROR_DAMAGED);
    }
    listing_close(&listing);
    return ok;
}

Job *spool_borrow(const char *beside, int64_t player) {
    Job *first = NULL, **link = &first;
    Listing listing;
    Error ignored;
    for (listing_open(&listing, beside, WAITING); listing_next(&listing, player);) {
        if (!is_abandoned(listing.path)) continue;
        if (!read_jobs(listing.path, link, &ignored)) {
            jobs_free(*link);
            *link = NULL;
        }
        while (*link) link = &(*link)->next;
    }
    listing_close(&listing);
    return first;
}

void spool_remove_player(const char *beside, int64_t player) {
    Listing listing;
    for (FileState state = WAITING; state <= SET_ASIDE; state++) {
        for (listing_open(&listing, beside, state); listing_next(&listing, player);)
            unlink(listing.path);
        listing_close(&listing);
    }
}
