/* A program at the other end of two pipes. */
#ifndef TESTS_CHILD_H
#define TESTS_CHILD_H

#include "check.h"

#include <sys/types.h>

typedef struct {
    pid_t pid;
    int input_fd, output_fd;
    const char *home;
    Text unread, answer;
} Child;

/* Runs a shell command line, in which $MAZEPLAY is the binary. `home` is NULL for a new one. */
Child *child_run(const char *home, const char *format, ...) PRINTF_LIKE(2);
#define child_start(home, ...) child_run(home, "exec \"$MAZEPLAY\" " __VA_ARGS__)

void child_send(Child *child, const char *bytes, size_t length);
/* All that comes, up to the end of the first line that holds `last`. Good until the next call. */
const char *child_await(Child *child, const char *last);
/* Sends a line, unless it is NULL, and gives the next one. */
const char *ask(Child *child, const char *line);
/* The same up to the status of a game in sentences. */
const char *ask_plain(Child *child, const char *line);
/* Closes its input, and requires that it says no more than `rest` lines. Returns the exit status,
 * or 128 plus the signal, and frees the talk. */
int child_finish(Child *child, int rest);

void require_text(const char *text, const char *part, bool present, const char *file, int line);
#define assert_has(text, part) require_text(text, part, true, __FILE__, __LINE__)
#define assert_lacks(text, part) require_text(text, part, false, __FILE__, __LINE__)

#endif
