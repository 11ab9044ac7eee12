/* The terminal, and the one event loop that every screen waits in. It knows nothing of mazes.
 * Drawing, widgets and line-by-line I/O have their headers in term/.
 *
 * A screen is a function that calls ui_next_input in a loop. That hands out the keys that are
 * waiting, and only when there are none does it paint, once, and sleep in poll. A burst of keys
 * therefore costs one frame. After a quit it returns nothing but INPUT_QUIT, so every screen
 * unwinds and saves. */
#ifndef MAZEPLAY_UI_TERM_H
#define MAZEPLAY_UI_TERM_H

#include <mazeplay/store.h>
#include <mazeplay/store/clock.h>
#include <mazeplay/store/settings.h>

typedef struct Ui Ui;

typedef struct {
    int top, left, rows, columns;
} Rect;

static inline bool rect_contains(Rect rect, int y, int x) {
    return y >= rect.top && x >= rect.left && y < rect.top + rect.rows &&
           x < rect.left + rect.columns;
}

/* What the terminal can show. */
typedef struct {
    bool utf8;           /* the terminal speaks UTF-8, as far as we know */
    bool utf8_possible;  /* there is a locale in which curses can send it */
    bool console;        /* the Linux console, whose font has few glyphs */
    bool unicode;        /* whether Unicode is drawn, given the above and the settings */
    bool shifted_arrows; /* Shift with an arrow sends a key of its own */
    bool remote;         /* it is at the far end of an SSH connection */
    int colours;         /* 0, 8 or 256 */
    bool true_colour;
    bool ansi;         /* it understands the control sequences of ECMA-48 */
    bool ansi_colours; /* colours are set with the sequences of ECMA-48 */
} Capabilities;

/* The event loop deals with these itself. */
enum {
    KEY_CODE_INTERRUPT = KEY_CODE_PAGE_DOWN + 1,
    KEY_CODE_SUSPEND,
    KEY_CODE_ACCEPT,
    KEY_CODE_DECLINE,
    KEY_CODE_REDRAW,
    KEY_CODE_ERASE_LINE, /* only a text field gets these two */
    KEY_CODE_ERASE_WORD
};

typedef struct {
    enum {
        INPUT_KEY,
        INPUT_CLICK,
        INPUT_TIMEOUT,
        INPUT_QUIT,
        INPUT_DRAG, /* this and the rest come only after ui_set_dragging */
        INPUT_RELEASE,
        INPUT_WHEEL_UP,
        INPUT_WHEEL_DOWN
    } kind;
    int key;
    bool run;          /* an arrow with Shift, Ctrl or Alt */
    bool split_escape; /* the Escape just before was really the first byte of this key */
    bool pasted;
    int y, x; /* of the mouse */
} Input;

typedef enum { ARROW_UP, ARROW_RIGHT, ARROW_DOWN, ARROW_LEFT, ARROWS, NO_ARROW = ARROWS } Arrow;

/* Whether there is a terminal to write to and a keyboard to read. If standard input supplies a
 * maze, keys come from the controlling terminal. */
bool terminal_available(bool maze_on_stdin);
/* False if the terminfo entry says that the terminal cannot move its cursor. */
bool terminal_can_draw(void);
bool locale_is_utf8(void);
/* The Linux console, whose font has few glyphs. */
bool terminal_is_console(void);
/* This also works before there is a Ui. */
Rect terminal_window_size(void);

typedef struct {
    Settings *settings;    /* must outlive the Ui */
    bool hosted;           /* the player is a visitor on a server */
    int idle_seconds;      /* 0 for no limit */
    Characters characters; /* overrides the setting, unless it is CHARACTERS_AUTO */
    bool has_graphics;     /* `graphics` then overrides the setting */
    Graphics graphics;
} UiOptions;

Ui *ui_open(const UiOptions *options, Error *error);
/* Restores the terminal and prints the exit messages. `*exit_signal` is the signal that the
 * process should die of, or 0. */
bool ui_close(Ui *ui, int *exit_signal, Error *error);
/* ui_close leaves signals caught, so that none cuts short the saving at the end of a game. A
 * process that has other work to go on with calls this next, and may then open a Ui again. */
void terminal_release_signals(void);
/* Shows the problems of this store as notices, and flushes it before the process is suspended. */
void ui_watch_store(Ui *ui, Store *store);

Settings *ui_settings(const Ui *ui);
/* Call after the settings have changed. It redraws the screen. */
void ui_apply_settings(Ui *ui);
const Capabilities *ui_capabilities(const Ui *ui);
bool ui_animates(const Ui *ui);

/* Draws a whole frame with the functions of term/draw.h. The frame starts out blank. */
typedef void Painter(Ui *ui, void *context);

/* Returns a waiting input at once. If there is none, it paints a frame and sleeps until there is
 * one, or until the time `wake` by ui_now, which may be NEVER or NEXT_FRAME. */
Input ui_next_input(Ui *ui, Painter *paint, void *context, int64_t wake);
/* Watches something that changes what is shown but cannot wake the loop, such as the log of a
 * race. */
typedef struct {
    void (*poll)(void *context);        /* called after each frame, and once a period; or NULL */
    bool (*has_changed)(void *context); /* true ends the wait with INPUT_TIMEOUT */
    void *context;
    int period_ms; /* counted from the last call of `poll`, so frames put the next one off */
} PollHook;
/* The hook stays in force from screen to screen. {0} removes it. */
void ui_set_poll_hook(Ui *ui, PollHook hook);
/* Keeps a visitor in touch with the other processes of a server, on every screen. */
typedef struct {
    /* Called before each frame. `has_news` says that NEWS_SIGNAL has come, which causes one. */
    void (*refresh)(void *context, bool has_news);
    /* Called when the player answers an offer. It may show other screens, and the screen that was
     * waiting for a key then gets INPUT_TIMEOUT. */
    void (*answer)(void *context, bool accepted);
    void *context;
} NewsHook;
void ui_set_news_hook(Ui *ui, NewsHook hook);
/* For `refresh`: puts a question in place of the key help, and has `refresh` called again after
 * that time. An empty text takes it back. */
void ui_set_offer(Ui *ui, const char *text, int64_t for_ms);
/* A clock in milliseconds, which stands still while the process is suspended. */
int64_t ui_now(const Ui *ui);
/* For `wake`: when an animation may show its next frame. That is later on a busy slow link. */
#define NEXT_FRAME INT64_C(-1)
/* The time by which a slow link will have carried all that was sent. */
int64_t ui_link_free_at(const Ui *ui);
/* True when the process is about to be suspended, which is the moment to save. */
bool ui_is_suspending(const Ui *ui);
void ui_quit(Ui *ui);
bool ui_is_quitting(const Ui *ui);
/* While this is on, the number pad and the letters of other alphabets are not translated into
 * arrows and Latin letters. */
void ui_set_literal_keys(Ui *ui, bool literal);
/* While this is on, the screen also hears of the wheel, and of the mouse moving with its button
 * down and then letting go. */
void ui_set_dragging(Ui *ui, bool wanted);
/* The command that a key is bound to. A capital counts as its small letter, and sets
 * `input->run`. */
int ui_command(const Ui *ui, Input *input);
/* The direction of an arrow key, or of a key that is bound to a move. */
Arrow ui_arrow(const Ui *ui, Input input);

/* Call from within long work to show its progress. False if the player cancels it or quits. */
bool ui_show_progress(Ui *ui, uint64_t done, uint64_t total);
/* Writes a percentage, or a spinner if `total` is 0. Returns `label`. */
char *progress_label(char label[8], uint64_t done, uint64_t total);

/* Shows a notice in place of the message line, for the next few keys or until it is dismissed. */
void ui_notify(Ui *ui, const char *format, ...) PRINTF_LIKE(2);
void ui_dismiss_notice(Ui *ui);
/* Shows the error as a notice. Before the first screen it quits instead, and ui_close fails with
 * it. */
void ui_report_error(Ui *ui, const Error *error);
/* Adds a line for ui_close to print after it has restored the terminal. */
void ui_add_exit_message(Ui *ui, const char *line);

#endif
