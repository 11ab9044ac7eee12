/* What every screen is made of: the loop, styles, text, and the widgets. */
#ifndef UI_SCREEN_H
#define UI_SCREEN_H

#include "keyboard.h"
#include "terminal.h"

#include <time.h>

enum { RAMP_STYLES = 12 };
typedef enum {
    STYLE_NONE, /* the background */
    STYLE_PLAIN,
    STYLE_DIM,
    STYLE_ACCENT,
    STYLE_WALL,
    STYLE_FADED,
    STYLE_TRAIL,
    STYLE_PLAYER,
    STYLE_GOAL,
    STYLE_HINT,
    STYLE_KEY,
    STYLE_GEM,
    STYLE_DANGER,
    STYLE_INK, /* for a glyph on a coloured cell */
    STYLE_RAMP,
    STYLES = STYLE_RAMP + RAMP_STYLES
} Style;

enum { BOLD = 1, REVERSE = 2, UNDERLINE = 4 };
typedef struct {
    uint8_t style, under, emphasis;
} Look;
#define LOOK(style) ((Look){(uint8_t)(style), STYLE_NONE, 0})
#define LOOK_WITH(style, emphasis) ((Look){(uint8_t)(style), STYLE_NONE, emphasis})

enum { MOST_HOT_SPOTS = 96, MOST_PAIRS = 255 };

/* The latest piece of long work. */
typedef struct {
    Observer observer;
    int64_t began;
    clock_t processor_began;
    bool over_budget;
} Work;

struct Ui {
    const UiOptions *options;
    Settings *settings;
    Abilities abilities;
    Keyboard *keyboard;
    bool unicode, remote;
    enum { QUESTION_UNASKED, QUESTION_ASKED, QUESTION_OVER } utf8_question;
    Rect window;

    short pair_of[STYLES][STYLES]; /* 1 + the colour pair, or 0 before its first use */
    short pair_colours[MOST_PAIRS][2], pair_count;
    uint8_t (*halves)[2]; /* per character of the window, for drawing finer than characters */
    size_t halves_capacity;

    /* Places of the last frame where a click stands for a key. */
    struct {
        Rect rect;
        int key;
    } hot_spots[MOST_HOT_SPOTS];
    int hot_spot_count;

    Error notice; /* shown in place of the message line until a few keys later */
    int notice_keys;
    int player_row; /* in this frame, or 0: a message must not cover it */
    /* Printed once the terminal is back. */
    char daily_result[208];
    Text farewell;

    int64_t stopped_ms, last_key, burst_began, last_frame, line_free;
    enum { STOP_NONE, STOP_ASKED, STOP_NOW } stop;
    bool stop_whole_job, wants_paste, wants_literal_keys;
    bool unsaved; /* the store has a problem */
    bool shown;   /* some screen has been drawn */
    bool leaving, failed;
    int ended_by;
    Error failure;
    Work work;
    bool interjected;
};

typedef void Painter(Ui *ui, void *context);

/* The one loop. It returns a waiting input at once. With none it paints, and sleeps until there is
 * one or until `wake`. After INPUT_LEAVE it returns nothing else. */
Input ui_next(Ui *ui, Painter *paint, void *context, int64_t wake);
/* Milliseconds that stand still while the process is stopped. */
int64_t ui_now(const Ui *ui);
/* For `wake`: as soon as an animation may show a frame, given what the line has had to carry. */
#define NEXT_FRAME INT64_C(-1)
bool ui_animates(const Ui *ui);
/* From within long work: paints a frame if one is due, and queues the keys that have come. */
void ui_interject(Ui *ui, Painter *paint, void *context);
/* `error`, unless the work was stopped for taking too long. */
const Error *work_outcome(Ui *ui, const Error *error);
void ui_notify(Ui *ui, const char *format, ...) PRINTF_LIKE(2);
/* Work failed. Before the first screen that ends the program; later it is a notice. */
void ui_report(Ui *ui, const Error *error);
/* What a key does in play; a capital is its small letter with Shift. */
int ui_command(const Ui *ui, Input *input);
/* Up, down, left or right in a menu, else WAIT. */
Direction ui_arrow(const Ui *ui, Input input);

void theme_apply(Ui *ui);
/* Whether cells can be told apart by colour. */
bool theme_has_colour(const Ui *ui);
uint32_t glyph_for(uint32_t character, bool unicode, bool console);
/* Clipped to the window, and changed for a plainer character if the terminal lacks it. */
void put_glyph(Ui *ui, int y, int x, uint32_t character, Look look);
void clear_window(Ui *ui);
uint32_t first_character(const char *text);

int text_width(const char *text);
/* Cut at `room` columns. Returns the column after it. */
int put_text(Ui *ui, int y, int x, int room, const char *text, Look look);
void put_centred(Ui *ui, int y, Rect within, const char *text, Look look);
/* Wraps at spaces and centres. Returns the rows that it needs; with `area.rows` 0 it only counts.
 */
int put_paragraph(Ui *ui, Rect area, const char *text, Look look);
void put_box(Ui *ui, Rect box, const char *title, Style style, bool filled);
/* At the top left of every screen, while the store has a problem. The heading makes room for it. */
void put_unsaved_mark(Ui *ui);
int unsaved_mark_width(const Ui *ui);
void put_heading(Ui *ui, const char *left, const char *right);
/* On the row above the keys and upwards from there. A notice takes its place. */
void put_message(Ui *ui, const char *text, Look look);

typedef struct {
    int key;            /* what a click on it presses; 0 for none */
    const char *label;  /* NULL for the key's own name */
    const char *action; /* NULL leaves the entry out */
} KeyHelp;
/* The bottom row, from column `x`. If room is short, the last entry outlasts those before it. */
void put_keys(Ui *ui, int x, const KeyHelp *keys, size_t count);
/* The entry for a command's first key; left out if it has none. */
KeyHelp command_help(const Ui *ui, int command, const char *action);

typedef struct {
    char text[24];
} Label;
Label time_label(uint32_t ms, bool tenths);
Label stars_label(int stars);

enum { MOST_ITEMS = 64, MENU_BACK = -1 };
typedef struct {
    int id, hotkey;
    char label[80], value[48];
    const char *note;
    bool adjustable, dimmed;
    bool turns; /* left and right choose, as if it were adjustable, but it looks plain */
} Item;

typedef struct Menu {
    const char *title, *text;
    Item items[MOST_ITEMS];
    int count, selected, first_shown;
    /* Paints behind the menu. It may set `place`; otherwise the menu is a box in the middle. */
    Painter *backdrop;
    void *context;
    Rect place;
    const char *enter_action, *extra_action;
    int extra_key; /* chooses with a `change` of MENU_EXTRA */
    bool toggled;  /* the Escape that opened it may turn out to be the start of a late key */
} Menu;

enum { MENU_EXTRA = 2 };
typedef struct {
    int id;     /* MENU_BACK for Escape, and when leaving */
    int change; /* -1 or 1 for left and right, 0 for Enter */
} MenuChoice;

Item *menu_add(Menu *menu, int id, const char *label, const char *note);
MenuChoice menu_run(Ui *ui, Menu *menu);
/* Yes takes y, or moving to it: never the key that asked, pressed twice. */
bool confirm(Ui *ui, const char *question, const char *yes, Painter *backdrop, void *context);
/* Lines that start with '#' are headings. In the others, what comes before a tab stands out. */
void page_through(Ui *ui, const char *title, const Text *text);

#endif
