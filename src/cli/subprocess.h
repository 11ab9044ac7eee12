/* Other programs, which are run without a shell. */
#ifndef CLI_SUBPROCESS_H
#define CLI_SUBPROCESS_H

#include <mazeplay/store/files.h>

/* An absolute path, from PATH or the system's own folders. False if there is no such program. */
bool find_program(const char *name, char path[PATH_SIZE]);
/* Waits for it, and adds all that it says to `output`. False unless it succeeded. */
bool run_program(char *const *argv, Text *output);

#endif
