/* Where our files are, and writing one safely. */
#ifndef MAZEPLAY_STORE_FILES_H
#define MAZEPLAY_STORE_FILES_H

#include <mazeplay/base.h>

#include <stdio.h>

enum { PATH_SIZE = 1024 };

/* A file of ours under $XDG_CONFIG_HOME or $XDG_DATA_HOME, or their defaults. */
bool config_path(char path[PATH_SIZE], Error *error);
bool data_path(char path[PATH_SIZE], const char *name, Error *error);
/* A name that stays right in any other working folder. */
bool absolute_path(char path[PATH_SIZE], const char *name, Error *error);
/* The same for a name that no shell has seen, in which ~/ is the home folder. */
bool expand_path(char path[PATH_SIZE], const char *typed, Error *error);
/* What follows the last slash; all of `path` if there is none. */
const char *file_name_of(const char *path);
bool path_exists(const char *path);
bool path_is_on_network(const char *path);
/* Makes the folders above a file. */
bool make_folders_for(const char *path, Error *error);

/* Writes a regular file under another name and moves it into place when it is whole. A device or
 * a pipe is written in place, and a NULL path or "-" is standard output. */
typedef struct {
    FILE *stream;
    const char *name;
    char *target, *temporary;
    bool terminal;
} Output;

bool output_open(Output *output, const char *path, Error *error);
/* The same for a file that only its owner may read. */
bool output_open_private(Output *output, const char *path, Error *error);
/* With `keep` false an old file stays as it was. Reports any write that failed. */
bool output_close(Output *output, bool keep, Error *error);
/* The steps of output_close. The first closes the stream, and the second moves the file into place.
 * The third removes it unless that was done, and frees the names; it must always follow. */
bool output_finish(Output *output, bool keep, Error *error);
bool output_install(Output *output, Error *error);
void output_discard(Output *output);
bool write_file(const char *path, const Text *content, Error *error);

#endif
