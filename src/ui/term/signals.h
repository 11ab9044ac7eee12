/* The signals of a process that has the terminal. Their handlers only write to a pipe, which
 * wakes the event loop, except in the two cases where the loop cannot act:
 *
 * - After a crash, the handler restores the terminal.
 * - A write blocks for ever if a client stops reading. An alarm then points the output at
 *   /dev/null, and the loop ends as usual. */
#ifndef UI_TERM_SIGNALS_H
#define UI_TERM_SIGNALS_H

#include "terminal.h"

/* All that a signal handler needs to restore the terminal. */
typedef struct {
    int file;
    struct termios modes;
    char sequence[256];
} TerminalRestore;

/* Call before curses starts, so that it installs no handlers of its own. `restore` must stay
 * valid until the process ends. */
bool signals_catch(const TerminalRestore *restore, Error *error);
/* Stops catching crashes. The other signals stay caught, so that none can cut short the saving
 * that follows. */
void signals_release_crashes(void);
/* A file descriptor that is readable when signals_take has something to report. */
int signals_file(void);

typedef struct {
    bool any, resized, continued, suspend;
} Signals;
Signals signals_take(void);
/* Whether NEWS_SIGNAL has come since the last call. */
bool signals_take_news(void);
/* Whether the process should end. `*number` is the signal that it should die of, or 0. */
bool signals_ending(int *number);

/* Stops the process, or its whole job, until it is continued. */
void signals_suspend(bool whole_job);
/* Keeps the process stopped for as long as another job has the terminal. False if a signal asks
 * it to end first. */
bool signals_await_foreground(void);
bool is_in_foreground(void);
void send_restore_sequence(void);

#endif
