/* The terminal itself: its modes, signals and keys. */
#ifndef UI_TERMINAL_H
#define UI_TERMINAL_H

#include <mazeplay/ui.h>

typedef struct {
    int top, left, rows, columns;
} Rect;

static inline bool rect_holds(Rect rect, int y, int x) {
    return y >= rect.top && x >= rect.left && y < rect.top + rect.rows &&
           x < rect.left + rect.columns;
}

/* What the terminal can show. */
typedef struct {
    bool utf8_locale, utf8_possible;
    bool console; /* a font of few glyphs */
    int colours;  /* 0, 8 or 256 */
    char name[64];
} Abilities;

const char *terminfo_choose(Error *error);

/* Signals belong to the process, so there is only ever one terminal. */
bool terminal_open(Abilities *abilities, Error *error);
void terminal_close(void);
void terminal_want_mouse(bool wanted);
/* Gives the terminal back, stops the process, and takes the terminal again after `fg`. */
void terminal_suspend(bool whole_job);
/* The size that the window has, and the size that frames are drawn for. */
Rect terminal_window(void);
Rect terminal_size(void);
void terminal_redraw(void);

typedef struct {
    size_t length; /* of the bytes read */
    bool resized, suspend, ended;
    int signal; /* that ended it, if any */
} Wakening;

/* Sleeps until there are bytes or a signal, or for `timeout` ms unless that is -1. */
Wakening terminal_wait(int timeout, char *bytes, size_t room);

/* Sends the frame that has been drawn. */
void terminal_present(void);
/* About how many bytes terminal_present would send. */
int terminal_frame_cost(void);
/* Slides some whole rows of the screen sideways, so that only the new strip has to be sent. */
void terminal_slide(Rect area, int right);

enum { KEY_CODE_INTERRUPT = KEY_CODE_PAGE_DOWN + 1, KEY_CODE_SUSPEND, KEY_CODE_REDRAW };

typedef struct {
    enum { INPUT_KEY, INPUT_CLICK, INPUT_TIME, INPUT_LEAVE } kind;
    int key;
    bool shift;    /* with an arrow */
    bool rejoined; /* the Escape just before was really the start of this */
    bool pasted;
    int y, x;
} Input;

/* Turns bytes into inputs. */
typedef struct Keyboard Keyboard;
enum { KEYBOARD_CHUNK = 512 };

Keyboard *keyboard_new(const char *terminal_name, bool remote, Error *error);
void keyboard_free(Keyboard *keyboard);
/* How many bytes keyboard_feed can take now. */
size_t keyboard_room(const Keyboard *keyboard);
/* Also to be called with no bytes once keyboard_deadline has passed. */
void keyboard_feed(Keyboard *keyboard, const char *bytes, size_t length, int64_t now);
int64_t keyboard_deadline(const Keyboard *keyboard);
bool keyboard_take(Keyboard *keyboard, Input *input);
void keyboard_put_back(Keyboard *keyboard, Input input);
/* Takes one key out of the queue, wherever it is. */
bool keyboard_extract(Keyboard *keyboard, int key);

#define NEVER INT64_MAX

#endif
