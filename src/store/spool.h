/* Spool files lie beside the database and hold the jobs that could not be written to it.
 *
 * A process has at most one, with all its waiting jobs, and keeps it locked. The next process to
 * start imports any file that is not locked. The transaction that writes a file's jobs also records
 * the file's name, so the jobs go in exactly once, whenever a process is killed. */
#ifndef STORE_SPOOL_H
#define STORE_SPOOL_H

#include "job.h"

enum { SPOOL_PATH_SIZE = PATH_SIZE + 256 };

typedef struct {
    char path[SPOOL_PATH_SIZE]; /* empty while the process has no file */
    int lock;
    Error warning; /* says what was set aside from the player's files; empty if nothing was */
} Spool;

/* Writes the jobs to this process's spool file, in place of what it held. */
bool spool_write(Spool *spool, const char *db_path, const Quota *quota, const Job *first,
                 const Job *last);
/* Saves a job that the database rejected in a file of its own, which is never imported. False if it
 * cannot be written, or there is no space for it. */
bool spool_set_aside(const char *db_path, const Quota *quota, const Job *job);
/* Records this process's file as imported. Call it inside the transaction that writes the same
 * jobs. */
bool spool_mark_imported(const Spool *spool, const char *db_path, sqlite3 *database, Error *error);
/* Unlocks this process's file. Unless it is removed, the next process to start imports it. */
void spool_release(Spool *spool, bool remove);

/* Imports the files of processes that have ended, oldest first. Fails if one of `player`'s is left,
 * because that player's later jobs must come after it. */
bool spool_import(Spool *spool, const char *db_path, sqlite3 *database, const Quota *quota,
                  int64_t player, Error *error);
/* Writes the jobs of all waiting files to `copy`, a backup of the database, and leaves the files.
 * The copy lists them as imported, in case it is restored beside them. */
bool spool_add_to_backup(const char *db_path, sqlite3 *copy, Error *error);
/* The jobs in a player's abandoned files, skipping unreadable ones. The caller frees the list. */
Job *spool_peek(const char *db_path, int64_t player);
/* Deletes all of a player's files, including those that were set aside. */
void spool_remove_player(const char *db_path, int64_t player);

#endif
