/* The paths of mazeplay's files, and writing a file atomically. */
#ifndef MAZEPLAY_STORE_FILES_H
#define MAZEPLAY_STORE_FILES_H

#include <mazeplay/base.h>

#include <stdio.h>

enum { PATH_SIZE = 1024 };

/* The path of one of mazeplay's files under $XDG_CONFIG_HOME or $XDG_DATA_HOME, or their
 * defaults. */
bool config_path(char path[PATH_SIZE], Error *error);
bool data_path(char path[PATH_SIZE], const char *name, Error *error);
/* Makes a name absolute, relative to the working folder. */
bool absolute_path(char path[PATH_SIZE], const char *name, Error *error);
/* The same for a name that was typed into the game. It expands a leading ~/ as a shell would. */
bool expand_path(char path[PATH_SIZE], const char *typed, Error *error);
/* What follows the last slash; all of `path` if there is none. */
const char *file_name_of(const char *path);
bool path_exists(const char *path);
bool path_is_on_network(const char *path);
/* Creates the missing parent folders of a file. */
bool make_folders_for(const char *path, Error *error);

/* A file being written. A regular file is written under a temporary name and renamed when it is
 * complete. A device or a pipe is written directly. A NULL path or "-" is standard output. */
typedef struct {
    FILE *stream;
    const char *name;
    char *target, *temporary;
    bool terminal;
} Output;

bool output_open(Output *output, const char *path, Error *error);
/* The same for a file that only its owner may read. */
bool output_open_private(Output *output, const char *path, Error *error);
/* If `keep` is false, an existing file stays as it was. Reports any write that failed. */
bool output_close(Output *output, bool keep, Error *error);
/* The three steps of output_close. output_finish closes the stream, and output_install renames the
 * file into place. output_discard must always follow: it removes a file that was not installed, and
 * frees the names. */
bool output_finish(Output *output, bool keep, Error *error);
bool output_install(Output *output, Error *error);
void output_discard(Output *output);
bool write_file(const char *path, const Text *content, Error *error);

#endif
