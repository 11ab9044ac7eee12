/* The signals of a process that has the terminal. Their handlers only write to a pipe, but for the
 * two cases in which the loop cannot act: a crash, and a terminal that has stopped reading. */
#ifndef UI_TERM_SIGNALS_H
#define UI_TERM_SIGNALS_H

#include "terminal.h"

#include <termios.h>

/* What puts the terminal back, ready for a signal handler. */
typedef struct {
    int file;
    struct termios modes;
    char sequence[256];
} TerminalRestore;

/* Before curses starts, so that it installs no handlers of its own. `restore` must stay. */
bool signals_catch(const TerminalRestore *restore, Error *error);
/* The others stay caught, so that none can cut short the saving that follows. */
void signals_release_crashes(void);
/* Readable when signals_take has news. */
int signals_file(void);

typedef struct {
    bool any, resized, continued, suspend;
} Signals;
Signals signals_take(void);
/* Whether the process should end, and `*number`, the signal to die of, or 0. */
bool signals_ending(int *number);

/* Stops the process, or its whole job, until it is continued. */
void signals_suspend(bool whole_job);
/* Stays stopped for as long as the terminal is another job's. False if the process is to end first.
 */
bool signals_await_foreground(void);
bool is_in_foreground(void);
void send_restore_sequence(void);

#endif
