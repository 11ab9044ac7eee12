/* The terminal itself: its modes, and sending frames. */
#ifndef UI_TERM_TERMINAL_H
#define UI_TERM_TERMINAL_H

#include <mazeplay/ui/term.h>

/* What a player is told of the signal that has ended the game; NULL for nothing. */
const char *signal_parting(int number, bool hosted);
#define AWAY_TOO_LONG "You were away for a while, so the connection was closed."

/* curses always runs in a UTF-8 locale if there is one, so that a setting can turn Unicode on. */
bool locale_enter_utf8(void);
const char *terminfo_choose(Error *error);
/* These two once curses has started. A string that is missing is empty. */
const char *terminfo_string(const char *name);
bool terminfo_has_standard_arrows(void);

/* Signals belong to the process, so there is only ever one terminal. */
bool terminal_open(Capabilities *abilities, bool hosted, Error *error);
void terminal_close(void);
void terminal_want_mouse(bool wanted);
/* Gives the terminal back, stops the process, and takes the terminal again after `fg`. */
void terminal_suspend(bool whole_job);
/* The size that frames are drawn for. */
Rect terminal_size(void);
/* Whether the real window is wider than the one that is drawn in. */
bool terminal_is_cut_off(void);
void terminal_redraw(void);
/* Makes the terminal report its cursor after some letters and a line character, and with `identity`
 * say first what it is. False if it cannot be asked. */
bool terminal_ask(bool identity);
/* The cursor is here if it speaks UTF-8 and draws lines one column wide, and else further right. */
enum { NARROW_UTF8_COLUMN = 4 };
void terminal_ask_for_cursor(void);
/* If the terminal takes no output by then, the rest is thrown away and terminal_wait ends. */
void terminal_give_up_after(int seconds);

typedef struct {
    size_t length;                /* of the bytes read */
    bool changed, suspend, ended; /* `changed`: the frame is out of date */
    int signal;                   /* that ended it, if any */
} Wakening;

/* Sleeps until there are bytes or a signal, or for `timeout` ms unless that is -1. */
Wakening terminal_wait(int timeout, char *bytes, size_t room);

/* Ends a terminal_wait, so that a new frame is drawn. From any thread. */
void terminal_wake(void);

/* Sends the frame that has been drawn, and leaves the cursor at `y`, `x` unless `y` is -1. */
void terminal_present(int y, int x);
/* Whether it can insert and delete several characters and lines. */
bool terminal_can_slide(void);
/* Slides whole rows sideways. The blanks that come in are taken to be in `pair`. */
void terminal_slide(Rect area, int right, short pair);
/* Clears the screen to what the frame holds so far, and lets the caller draw behind curses' back.
 * Nothing can be drawn with curses until it is taken back. */
void terminal_lend(void);
bool terminal_is_lent(void);
/* It is lent, and nothing has happened since that calls for drawing it afresh. */
bool terminal_is_as_left(void);
/* Does nothing unless it was lent. */
void terminal_take_back(void);
/* What ssh adds to each write. */
enum { PACKET_BYTES = 60 };
/* About how many bytes terminal_present would send. */
int terminal_frame_cost(void);

#endif
