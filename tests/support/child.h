/* Runs a program with pipes for its input and output, as for --plain and --json. */
#ifndef TESTS_CHILD_H
#define TESTS_CHILD_H

#include "process.h"

#include <sys/types.h>

typedef struct {
    pid_t pid;
    int input_fd, output_fd;
    const char *home;
    Text unread; /* output that no call has returned yet */
    Text answer; /* the output that was returned last */
} Child;

/* Runs a shell command line, in which $MAZEPLAY is the binary. `home` is NULL for a new one. */
Child *child_run(const char *home, const char *format, ...) PRINTF_LIKE(2);
#define child_start(home, ...) child_run(home, "exec \"$MAZEPLAY\" " __VA_ARGS__)

/* Runs `mazeplay host` as sshd would for a client with this key and no terminal. */
Child *visit_by_pipe(const char *data, const char *key, const char *command, const char *options);

void child_send(Child *child, const char *bytes, size_t length);
/* Returns the new output, through the first line that contains `last`. It is valid until the next
 * call. */
const char *child_await(Child *child, const char *last);
/* Sends a line, unless it is NULL, and then does as child_await. */
const char *ask_until(Child *child, const char *line, const char *last);
/* Sends a line, unless it is NULL, and returns the next line of output. */
const char *ask(Child *child, const char *line);
/* Asks each of the letters NESWUD in turn, and returns the last answer. */
const char *walk_route(Child *child, const char *letters);
/* Like ask, but reads through the status line of a --plain game. */
const char *ask_plain(Child *child, const char *line);
/* Returns the number that the last "7. label" or "7 label" in a text has, or 0 if there is none. */
int listed_number(const char *text, const char *label);
/* Waits for a numbered list of --plain, unless the last answer was one, and sends the number of the
 * entry that starts with `label`. */
void child_choose(Child *child, const char *label);
/* Closes the program's input, and requires at most `max_lines` more lines of output. Frees the
 * child, and returns the exit status, or 128 plus the signal. */
int child_finish(Child *child, int max_lines);

void require_text(const char *text, const char *part, bool present, const char *file, int line);
#define assert_has(text, part) require_text(text, part, true, __FILE__, __LINE__)
#define assert_lacks(text, part) require_text(text, part, false, __FILE__, __LINE__)

#endif
