/* Reads spool files, and writes their jobs to the database exactly once. */
#include "spool_listing.h"

#include <mazeplay/formats/import.h>

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_FILES_OF_OTHERS = 100 };

/* Deletes the files that the table `taken_in` lists as imported, and then empties the table. */
static bool remove_imported(const char *db_path, sqlite3 *database, Error *error) {
    sqlite3_stmt *row = database_query(database, "SELECT name FROM taken_in", NO_VALUES);
    bool ok = true;
    while (ok && next_row(row)) {
        char path[SPOOL_PATH_SIZE];
        const char *name = file_name_of(column_text(row, 0));
        if (strstr(name, SPOOL_INFIX) && unlink(path_beside(path, db_path, name)) != 0 &&
            errno != ENOENT)
            ok = fail(error, "cannot remove %s (%s)", name, strerror(errno));
    }
    return database_finish(database, row, error) && ok &&
           database_execute(database, "DELETE FROM taken_in", error);
}

static bool mark_imported(const char *path, sqlite3 *database, Error *error) {
    return database_run(database, "INSERT INTO taken_in VALUES (?1)",
                        VALUES(STRING(file_name_of(path))), error);
}

bool spool_mark_imported(const Spool *spool, const char *db_path, sqlite3 *database, Error *error) {
    return !*spool->path || (remove_imported(db_path, database, error) &&
                             mark_imported(spool->path, database, error));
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

static const Job *last_job(const Job *job) {
    while (job->next) job = job->next;
    return job;
}

/* The file is abandoned if nobody has it locked and it is still linked. Its owner may have just
 * replaced it with a newer one and unlocked this one. */
static bool is_abandoned(const char *path) {
    struct stat status;
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    const bool abandoned = file >= 0 && flock(file, LOCK_SH | LOCK_NB) == 0 &&
                           fstat(file, &status) == 0 && status.st_nlink > 0;
    if (file >= 0) close(file);
    return abandoned;
}

/* A file that cannot be parsed is set aside for a person to look at, so that it blocks nothing. */
static bool import_jobs(const SpoolListing *listing, sqlite3 *database, const Quota *quota,
                        Error *warning, Error *error) {
    const char *path = listing->path;
    char aside[SPOOL_PATH_SIZE + sizeof UNREAD_SUFFIX];
    Job *jobs;
    bool ok = read_jobs(path, &jobs, error);
    if (ok)
        ok = (!jobs || jobs_write(database, listing->db_path, jobs, last_job(jobs), quota, warning,
                                  error)) &&
             mark_imported(path, database, error);
    else if (error->kind == ERROR_DAMAGED &&
             rename(path, PRINT(aside, "%s%s", path, UNREAD_SUFFIX)) == 0) {
        error_set(warning, "a file of unsaved games could not be read, and now ends in .unread: %s",
                  error->text);
        ok = true;
    }
    jobs_free(jobs);
    return ok;
}

static bool import_file(const SpoolListing *listing, sqlite3 *database, const Quota *quota,
                        Error *warning, Error *error) {
    if (!database_execute(database, "BEGIN IMMEDIATE", error)) return false;
    /* Another process may have imported the file while this one waited for the lock. */
    const bool written = remove_imported(listing->db_path, database, error) &&
                         ((access(listing->path, F_OK) != 0 && errno == ENOENT) ||
                          import_jobs(listing, database, quota, warning, error));
    if (!database_end(database, written, error)) return false;
    unlink(listing->path);
    return true;
}

bool spool_import(Spool *spool, const char *db_path, sqlite3 *database, const Quota *quota,
                  int64_t player, Error *error) {
    SpoolListing listing;
    bool ok = true;
    Error others_warning;
    listing_open(&listing, db_path, SPOOL_WAITING);
    for (int others = 0; ok && listing_next(&listing, ANYONE);) {
        const bool own = listing.player == player;
        if (!is_abandoned(listing.path) || (!own && others++ >= MAX_FILES_OF_OTHERS)) continue;
        ok = import_file(&listing, database, quota, own ? &spool->warning : &others_warning,
                         error) ||
             (!own && error->kind != ERROR_LOCKED && error->kind != ERROR_DAMAGED);
    }
    listing_close(&listing);
    return ok;
}

/* A file is skipped if it cannot be parsed, or has gone since it was listed. */
static bool add_file_to_backup(const char *path, sqlite3 *copy, Error *error) {
    int64_t imported;
    Job *jobs;
    Error rejection;
    if (!database_number(copy, &imported, "SELECT count(*) FROM taken_in WHERE name = ?1",
                         VALUES(STRING(file_name_of(path))), error))
        return false;
    if (imported) return true;
    const bool ok = read_jobs(path, &jobs, error)
                        ? (!jobs || jobs_write(copy, NULL, jobs, last_job(jobs), &(Quota){0},
                                               &rejection, error)) &&
                              mark_imported(path, copy, error)
                        : error->kind == ERROR_DAMAGED || !path_exists(path);
    jobs_free(jobs);
    return ok;
}

bool spool_add_to_backup(const char *db_path, sqlite3 *copy, Error *error) {
    SpoolListing listing;
    bool ok = true;
    for (listing_open(&listing, db_path, SPOOL_WAITING); ok && listing_next(&listing, ANYONE);)
        ok = add_file_to_backup(listing.path, copy, error);
    listing_close(&listing);
    return ok;
}

Job *spool_peek(const char *db_path, int64_t player) {
    Job *first = NULL, **link = &first;
    SpoolListing listing;
    Error ignored;
    for (listing_open(&listing, db_path, SPOOL_WAITING); listing_next(&listing, player);) {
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
