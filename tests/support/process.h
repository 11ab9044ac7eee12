/* What player.h and child.h share about running a program. */
#ifndef TESTS_PROCESS_H
#define TESTS_PROCESS_H

#include "check.h"

#include <sys/wait.h>

/* Only a failing test waits this long. */
enum { TEST_TIMEOUT_MS = 30000 };

/* Turns a status from waitpid into the exit status, or 128 plus the signal, as a shell does. */
static inline int shell_status(int status) {
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

#endif
