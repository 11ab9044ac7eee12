/* The terminal, and the one loop that every screen waits in. It knows no maze. Drawing, widgets and
 * plain lines have their headers in term/. */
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
    bool utf8, utf8_possible; /* as far as we know; whether curses can send it */
    bool console;             /* a font of few glyphs */
    bool unicode;             /* what is drawn, given all that and the settings */
    bool shifted_arrows, remote;
    int colours; /* 0, 8 or 256 */
    bool true_colour;
    bool ansi_colours; /* colours are set with the sequences of ECMA-48 */
} Capabilities;

enum { KEY_CODE_INTERRUPT = KEY_CODE_PAGE_DOWN + 1, KEY_CODE_SUSPEND, KEY_CODE_REDRAW };

typedef struct {
    enum { INPUT_KEY, INPUT_CLICK, INPUT_TIMEOUT, INPUT_QUIT } kind;
    int key;
    bool run;          /* an arrow with Shift, Ctrl or Alt */
    bool split_escape; /* the Escape just before was really the start of this */
    bool pasted;
    int y, x;
} Input;

typedef enum { ARROW_UP, ARROW_RIGHT, ARROW_DOWN, ARROW_LEFT, ARROWS, NO_ARROW = ARROWS } Arrow;

/* Whether there is a terminal to write to and a keyboard to read. If standard input brings a maze,
 * keys come from the controlling terminal. */
bool terminal_available(bool maze_on_stdin);
/* False if its description says that it cannot move its cursor. */
bool terminal_can_draw(void);
bool locale_is_utf8(void);
/* The Linux console, whose font has few glyphs. */
bool terminal_is_console(void);
/* The size that the window has, also before there is a Ui. */
Rect terminal_window_size(void);

typedef struct {
    Settings *settings; /* must outlive the Ui */
    bool hosted;
    int idle_seconds;      /* 0 for no limit */
    Characters characters; /* outranks the setting unless it is auto */
} UiOptions;

Ui *ui_open(const UiOptions *options, Error *error);
/* Puts the terminal back and prints any parting words. `*ended_by` is the signal to die of, or 0.
 */
bool ui_close(Ui *ui, int *ended_by, Error *error);
/* The store whose problems are shown, and which is let settle before the process stops. */
void ui_watch_store(Ui *ui, Store *store);

Settings *ui_settings(const Ui *ui);
/* After they have changed. */
void ui_apply_settings(Ui *ui);
const Capabilities *ui_capabilities(const Ui *ui);
bool ui_animates(const Ui *ui);

typedef void Painter(Ui *ui, void *context);

/* The one loop. It returns a waiting input at once. With none it paints, and sleeps until there is
 * one or until `wake`. After INPUT_QUIT it returns nothing else. */
Input ui_next_input(Ui *ui, Painter *paint, void *context, int64_t wake);
/* Something outside that changes what is to be shown, and can only be polled. */
typedef struct {
    void (*poll)(void *context);        /* after each frame, and every period */
    bool (*has_changed)(void *context); /* true ends a wait, with INPUT_TIMEOUT */
    void *context;
    int period_ms; /* since the last look or frame, so a key's own frame brings the news along */
} PollHook;
/* For whichever screen is up. {0} for none. */
void ui_set_poll_hook(Ui *ui, PollHook lookout);
/* Milliseconds that stand still while the process is stopped. */
int64_t ui_now(const Ui *ui);
/* For `wake`: as soon as an animation may show a frame, given what the line has had to carry. */
#define NEXT_FRAME INT64_C(-1)
/* When a slow line will have carried what it has been sent. */
int64_t ui_link_free_at(const Ui *ui);
/* The process is about to be stopped, so this is the moment to save. */
bool ui_is_suspending(const Ui *ui);
void ui_quit(Ui *ui);
bool ui_is_quitting(const Ui *ui);
/* While this is on, no key stands for another. */
void ui_set_literal_keys(Ui *ui, bool literally);
/* What a key does in play; a capital is its small letter with Shift. */
int ui_command(const Ui *ui, Input *input);
Arrow ui_arrow(const Ui *ui, Input input);

/* From within long work: shows how far it has come. False if the player stops it, or quits. */
bool ui_show_progress(Ui *ui, uint64_t done, uint64_t total);
/* A percentage, or with no total something that turns. Returns `label`. */
char *progress_label(char label[8], uint64_t done, uint64_t total);

/* In place of the message line, until a few keys later or until it is dismissed. */
void ui_notify(Ui *ui, const char *format, ...) PRINTF_LIKE(2);
void ui_dismiss_notice(Ui *ui);
/* Work failed. Before the first screen that ends the program; later it is a notice. */
void ui_report_error(Ui *ui, const Error *error);
/* A line to print once the terminal is back. */
void ui_add_exit_message(Ui *ui, const char *line);

#endif
