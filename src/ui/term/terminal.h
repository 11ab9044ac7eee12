/* The terminal itself: its modes, and sending frames. */
#ifndef UI_TERM_TERMINAL_H
#define UI_TERM_TERMINAL_H

#include <mazeplay/ui/term.h>

/* A larger window is used only in part. */
enum { MAX_ROWS = 300, MAX_COLUMNS = 1000 };

/* What a player is told of the signal that has ended the game; NULL for nothing. */
const char *signal_exit_message(int number, bool hosted);
#define IDLE_MESSAGE "You were away for a while, so the connection was closed."

/* curses always runs in a UTF-8 locale if there is one, so that a setting can turn Unicode on. */
bool locale_enter_utf8(void);
const char *terminfo_choose(Error *error);
/* These two once curses has started. A string that is missing is empty. */
const char *terminfo_string(const char *name);
bool terminfo_has_standard_arrows(void);

/* Signals belong to the process, so there is only ever one terminal. */
bool terminal_open(Capabilities *caps, bool hosted, Error *error);
void terminal_close(void);
void terminal_set_mouse(bool wanted);
/* Gives the terminal back, stops the process, and takes the terminal again after `fg`. */
void terminal_suspend(bool whole_job);
/* The size that frames are drawn for. */
Rect terminal_size(void);
void terminal_redraw(void);
/* Makes the terminal report its cursor after some letters and a line character, and with `identity`
 * say first what it is. False if it cannot be asked. */
bool terminal_probe(bool identity);
/* The cursor is here if it speaks UTF-8 and draws lines one column wide, and else further right. */
enum { NARROW_UTF8_COLUMN = 4 };
void terminal_request_cursor(void);
/* If the terminal takes no output by then, the rest is thrown away and terminal_wait ends. */
void terminal_set_stall_timeout(int seconds);

typedef struct {
    size_t length;                /* of the bytes read */
    bool changed, suspend, ended; /* `changed`: the frame is out of date */
    int signal;                   /* that ended it, if any */
} WaitResult;

/* Sleeps until there are bytes or a signal, or for `timeout` ms unless that is -1. */
WaitResult terminal_wait(int timeout, char *bytes, size_t room);

/* Ends a terminal_wait, so that a new frame is drawn. From any thread. */
void terminal_wake(void);

/* Call before each frame is sent. It clears the screen and returns true if the `whole` frame is to
 * be sent, or has to be: after terminal_redraw, and when curses follows a frame that bypassed it.
 */
bool terminal_begin_output(bool bypass_curses, bool whole);

#endif
