/* The terminal itself: its modes, its size, and waiting for it. curses and libtermkey both want
 * to set the modes. curses gets them, and libtermkey is only handed bytes. */
#ifndef UI_TERM_TERMINAL_H
#define UI_TERM_TERMINAL_H

#include <mazeplay/ui/term.h>

#include <sys/ioctl.h>
#include <termios.h>

/* A larger window is used only in part. */
enum { MAX_ROWS = 300, MAX_COLUMNS = 1000 };

/* What to tell the player about the signal that ended the game; NULL for nothing. */
const char *signal_exit_message(int number, bool hosted);
#define IDLE_MESSAGE "You were away for a while, so the connection was closed."

/* Switches to a UTF-8 locale if any is installed, whatever the environment says, so that a
 * setting can turn Unicode on. */
bool locale_enter_utf8(void);
bool terminal_is_remote(void);
/* The size that the system reports, with no limit. It is 24 by 80 if there is none. */
struct winsize terminal_reported_size(void);

/* The modes in which each key can be read at once, and is not echoed. */
static inline struct termios single_key_modes(struct termios modes) {
    modes.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    modes.c_cc[VMIN] = 1;
    modes.c_cc[VTIME] = 0;
    return modes;
}

/* What to give poll so that it waits until a time, which may be NEVER. */
static inline int poll_timeout(int64_t until, int64_t now) {
    return until == NEVER ? -1 : (int)MIN(MAX(until - now, 0), INT32_MAX);
}

/* The name of the terminfo entry to use. NULL if there is none that can move the cursor. */
const char *terminfo_choose(Error *error);
/* These two need curses to have started. A missing string is returned as empty. */
const char *terminfo_string(const char *name);
bool terminfo_has_standard_arrows(void);

/* Signals belong to the process, so there is only ever one terminal. */
bool terminal_open(Capabilities *caps, bool hosted, Error *error);
void terminal_close(void);
void terminal_set_mouse(bool wanted);
/* While the mouse is on, also has its moves reported when a button is down. */
void terminal_set_dragging(bool wanted);
/* Restores the terminal, suspends the process, and takes the terminal again after `fg`. */
void terminal_suspend(bool whole_job);
/* The size that frames are drawn for. */
Rect terminal_size(void);
/* Reads the window's size again, and has the next frame sent whole. */
void terminal_redraw(void);
/* Sends the questions, writes some test characters, and asks where the cursor is. It then erases
 * all that, since a terminal may display a question that it does not know. */
void terminal_probe(const char *questions);
/* The answer from a terminal that speaks UTF-8 and draws box lines one column wide. Any other
 * reports a column further right. */
enum { NARROW_UTF8_COLUMN = 4 };
/* These bypass curses. The second does nothing on a terminal that is older than ECMA-48. */
void terminal_write(const char *bytes, size_t length);
void terminal_send(const char *sequence);
/* Between a call with true and one with false, the terminal keeps showing what it had. */
void terminal_synchronize(bool begin);
/* Call before any picture is sent. `cleanup` is the constant that removes the pictures, whenever
 * the terminal is given back. */
void terminal_begin_pictures(const char *cleanup, bool report_focus);
/* If the terminal is not taking output in that many seconds, the output is thrown away and
 * terminal_wait reports the end. */
void terminal_set_stall_timeout(int seconds);

typedef struct {
    size_t length; /* how many bytes were read */
    bool changed;  /* a signal has made the frame out of date */
    bool resized, suspend, ended;
    bool gone;  /* it has ended, and nothing more can be read */
    int signal; /* the one that ended the game, if any */
} WaitResult;

/* Sleeps until there are bytes or a signal, or for `timeout` ms unless that is -1. */
WaitResult terminal_wait(int timeout, char *bytes, size_t room);

/* Interrupts terminal_wait, so that a new frame is drawn. Any thread may call it. */
void terminal_wake(void);

/* True after terminal_redraw, and when curses takes over from a frame that bypassed it. */
bool terminal_must_clear(bool bypass_curses);
/* Call before each frame is sent. With `whole` the screen is cleared, and all of the frame must be
 * sent. */
void terminal_begin_output(bool bypass_curses, bool whole);

#endif
