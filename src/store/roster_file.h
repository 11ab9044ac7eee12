/* For the files that are kept beside the roster. */
#ifndef STORE_ROSTER_FILE_H
#define STORE_ROSTER_FILE_H

#include <mazeplay/store/roster.h>

/* Opens a file of the roster's folder, or returns -1. */
int roster_open_file(const Roster *roster, const char *name, bool create);

#endif
