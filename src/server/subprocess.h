/* Finding and running other programs, without a shell. */
#ifndef SERVER_SUBPROCESS_H
#define SERVER_SUBPROCESS_H

#include <mazeplay/store/files.h>

/* Finds the absolute path of a program, in PATH or the system's folders. False if there is none. */
bool find_program(const char *name, char path[PATH_SIZE]);
/* Runs a program to its end, and appends its stdout and stderr to `output`. True if it exits with
 * 0. */
bool run_program(char *const *argv, Text *output);

#endif
