/* The names of spool files, and an iterator over them. */
#ifndef STORE_SPOOL_LISTING_H
#define STORE_SPOOL_LISTING_H

#include "spool.h"

#include <dirent.h>

/* A file's name is the database's name, this infix, the player's id and the time. So a player's
 * files sort by age. */
#define SPOOL_INFIX "-unsaved-"
/* The suffixes of files that are set aside for a person to look at. */
#define UNREAD_SUFFIX ".unread"
#define REJECTED_SUFFIX ".rejected"

/* The path of a file called `name` in the database's folder. */
char *path_beside(char path[SPOOL_PATH_SIZE], const char *db_path, const char *name);

typedef enum { SPOOL_WAITING, SPOOL_SET_ASIDE } SpoolState;
enum { ANYONE = -1 };

typedef struct {
    const char *db_path;
    char prefix[PATH_SIZE + 16], path[SPOOL_PATH_SIZE];
    struct dirent **entries;
    int count, next;
    int64_t player; /* the owner of the file at `path` */
} SpoolListing;

void listing_open(SpoolListing *listing, const char *db_path, SpoolState state);
/* Moves to the next file of that player, or of ANYONE. False after the last. */
bool listing_next(SpoolListing *listing, int64_t player);
void listing_close(SpoolListing *listing);

#endif
