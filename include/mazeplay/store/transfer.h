/* Taking a player's progress from a server to their own machine, in an export file, which
 * mazeplay-formats(5) describes.
 *
 * An import only adds. Where both sides have something, mazeplay(6) says which stands. The database
 * remembers what each import brought, so a later one neither counts it twice nor brings back what
 * has been finished or deleted since. */
#ifndef MAZEPLAY_STORE_TRANSFER_H
#define MAZEPLAY_STORE_TRANSFER_H

#include <mazeplay/store.h>

#include <stdio.h>

/* Several times what a server keeps for one player, in UTF-16. */
enum { MAX_EXPORT_BYTES = 256 << 20 };
/* For each player. */
enum { EXPORTS_AT_ONCE = 4 };

/* Prints all that belongs to the player who is signed in, as it was at one moment. */
bool store_export(Store *store, FILE *out, Error *error);

/* The contents of an export file. */
typedef struct Transfer Transfer;
/* Checks the whole file, and plays each of its runs. */
Transfer *transfer_parse(const char *bytes, size_t length, Error *error);
const char *transfer_player_name(const Transfer *transfer);
/* Accepts NULL. */
void transfer_free(Transfer *transfer);

/* Merges it into a player's own database and settings file, or else changes neither. `added` gets a
 * line for each kind of thing that was new. */
bool store_import(Store *store, const Transfer *transfer, Text *added, Error *error);

#endif
