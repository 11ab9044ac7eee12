/* The files that a command writes. Each is written under a temporary name, and all get their own
 * names together at the end, so that a command that fails or is interrupted replaces nothing. */
#ifndef CLI_OUTPUTS_H
#define CLI_OUTPUTS_H

#include <mazeplay/store/files.h>

/* As output_open and output_close, but a regular file waits for outputs_commit. */
bool result_open(Output *output, const char *path, Error *error);
bool result_close(Output *output, bool ok, Error *error);
/* For a file that only its owner may read. */
bool result_open_private(Output *output, const char *path, Error *error);

/* Refuses a name that leads to a file which the command has read. */
bool check_not_input(const char *path, Error *error);

/* Puts the waiting files in place, and removes each old answer whose maze that replaces. If one of
 * them may not be written, none is. */
bool outputs_commit(Error *error);
/* For a command that failed in part, with the cause in `error`. What it could answer is still worth
 * a new file, but not the loss of an old one. The cause then also says what was left alone. */
void outputs_commit_if_new(Error *error);
void outputs_discard(void);

#endif
