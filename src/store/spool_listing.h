/* The names of spool files, and a walk over them. */
#ifndef STORE_SPOOL_LISTING_H
#define STORE_SPOOL_LISTING_H

#include "spool.h"

#include <dirent.h>

/* The name is the database's, the infix, the player, and then the time, so that they sort by it. */
#define SPOOL_INFIX "-unsaved-"
/* The endings of files that are set aside for a person to look at. */
#define UNREAD_ENDING ".unread"
#define REJECTED_ENDING ".rejected"

char *path_beside(char path[SPOOL_PATH_SIZE], const char *beside, const char *name);

typedef enum { WAITING, SET_ASIDE } FileState;
enum { ANYONE = -1 };

typedef struct {
    const char *beside;
    char prefix[PATH_SIZE + 16], path[SPOOL_PATH_SIZE];
    struct dirent **entries;
    int count, next;
    int64_t player; /* whose file `path` is */
} SpoolListing;

void listing_open(SpoolListing *listing, const char *beside, FileState state);
/* Moves to the next file of that player, or of ANYONE. False after the last. */
bool listing_next(SpoolListing *listing, int64_t player);
void listing_close(SpoolListing *listing);

#endif
