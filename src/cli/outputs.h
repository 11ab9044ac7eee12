/* The files that a command writes, which all come into place together.
 *
 * Each is written under a temporary name, and stays there until `main` knows the exit status. So a
 * command that fails or is interrupted replaces nothing. The commit refuses a file that is also an
 * input of the command, which formats/import/inputs.h has recorded by its inode. When it replaces a
 * maze, it also removes that maze's old answer file (see answers.h). */
#ifndef CLI_OUTPUTS_H
#define CLI_OUTPUTS_H

#include <mazeplay/store/files.h>

/* Like output_open and output_close, but a regular file stays pending until outputs_commit. */
bool result_open(Output *output, const char *path, Error *error);
bool result_close(Output *output, bool ok, Error *error);
/* Like result_open, for a file that only its owner may read. */
bool result_open_private(Output *output, const char *path, Error *error);

/* Whether a file has been opened by that name, and awaits the commit. */
bool is_pending(const char *path);

/* Fails if `path` leads to a file that the command has read. */
bool check_not_input(const char *path, Error *error);

/* Moves the pending files into place, and removes the old answers of the mazes that they replace.
 * If any of them is refused, none is moved. */
bool outputs_commit(Error *error);
/* For a command that failed in part, with the cause in `error`. A partial result may become a new
 * file, but may not replace an old one. If it would, nothing is moved, and `error` says so too. */
void outputs_commit_if_new(Error *error);
void outputs_discard(void);

#endif
