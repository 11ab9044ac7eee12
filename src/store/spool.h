/* Files beside the database, for the jobs that it could not take.
 *
 * A process has at most one, which holds all that it has waiting, and it keeps that locked. A file
 * that is not locked is taken in by the next process to start. The transaction that writes a file's
 * jobs also notes its name, so they go in once, whenever anyone is killed. */
#ifndef STORE_SPOOL_H
#define STORE_SPOOL_H

#include "job.h"

enum { SPOOL_PATH_SIZE = PATH_SIZE + 256 };

typedef struct {
    char path[SPOOL_PATH_SIZE]; /* empty while the process has no file */
    int lock;
    Error complaint; /* about what was set aside from the player's files; empty if nothing was */
} Spool;

/* In each, `beside` is the database's path. */
bool spool_write(Spool *spool, const char *beside, const Quota *allowance, const Job *first,
                 const Job *last);
/* Keeps a job that the database rejects in a file of its own, which nothing takes in. False if
 * there is no room for it. */
bool spool_set_aside(const char *beside, const Quota *allowance, const Job *job);
/* Inside the transaction that writes the same jobs. */
bool spool_note_taken(const Spool *spool, const char *beside, sqlite3 *database, Error *error);
/* Removes the file, or leaves it for the next start. */
void spool_release(Spool *spool, bool remove);

/* Takes in the files of processes that have ended, the oldest first. Fails if one of `player` is
 * left, since the player's next jobs must come after it. */
bool spool_take_in(Spool *spool, const char *beside, sqlite3 *database, const Quota *allowance,
                   int64_t player, Error *error);
/* The jobs in a player's files, as far as they can be read. The caller frees them. */
Job *spool_borrow(const char *beside, int64_t player);
/* Also the files that were set aside. */
void spool_remove_player(const char *beside, int64_t player);

#endif
