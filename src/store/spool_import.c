/* Reading spool files, and writing their jobs to the database exactly once. */
#include "spool_listing.h"

#include <mazeplay/formats/import.h>

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_FILES_OF_OTHERS = 100 };

/* Removes the files that were taken in before, and forgets each that is gone. */
static bool forget_taken(const char *beside, sqlite3 *database, Error *error) {
    sqlite3_stmt *row = database_query(database, "SELECT name FROM taken_in", NO_VALUES);
    bool ok = row || database_failed(database, error);
    while (ok && sqlite3_step(row) == SQLITE_ROW) {
        char path[SPOOL_PATH_SIZE];
        const char *name = file_name_of(column_text(row, 0));
        if (strstr(name, SPOOL_INFIX) && unlink(path_beside(path, beside, name)) != 0 &&
            errno != ENOENT)
            ok = fail(error, "cannot remove %s (%s)", name, strerror(errno));
    }
    sqlite3_finalize(row);
    return ok && database_execute(database, "DELETE FROM taken_in", error);
}

static bool note_taken(const char *path, sqlite3 *database, Error *error) {
    return database_run(database, "INSERT INTO taken_in VALUES (?1)",
                        VALUES(STRING(file_name_of(path))), error);
}

bool spool_note_taken(const Spool *spool, const char *beside, sqlite3 *database, Error *error) {
    return !*spool->path ||
           (forget_taken(beside, database, error) && note_taken(spool->path, database, error));
}

static bool read_jobs(const char *path, Job **jobs, Error *error) {
    Text text = {0};
    *jobs = NULL;
    const bool ok = (read_file(path, MAX_FILE_BYTES, &text, error) ||
                     fail(error, "%s cannot be read", file_name_of(path))) &&
                    (jobs_parse(text_string(&text), text.length, jobs, error) ||
                     fail_at(error, "%s", file_name_of(path)));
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
static bool write_file_in(const SpoolListing *listing, sqlite3 *database, const Quota *allowance,
                          Error *complaint, Error *error) {
    const char *path = listing->path;
    char aside[SPOOL_PATH_SIZE + sizeof UNREAD_ENDING];
    Job *jobs;
    bool ok = read_jobs(path, &jobs, error);
    const Job *last = jobs;
    while (last && last->next) last = last->next;
    if (ok)
        ok = (!jobs ||
              jobs_write(database, listing->beside, jobs, last, allowance, complaint, error)) &&
             note_taken(path, database, error);
    else if (error->kind == ERROR_DAMAGED &&
             rename(path, PRINT(aside, "%s%s", path, UNREAD_ENDING)) == 0) {
        error_set(complaint, "put aside as .unread: %s", error->text);
        ok = true;
    }
    jobs_free(jobs);
    return ok;
}

static bool take_in(const SpoolListing *listing, sqlite3 *database, const Quota *allowance,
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

bool spool_take_in(Spool *spool, const char *beside, sqlite3 *database, const Quota *allowance,
                   int64_t player, Error *error) {
    SpoolListing listing;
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
    SpoolListing listing;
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
