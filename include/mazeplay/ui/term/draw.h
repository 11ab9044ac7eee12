/* What a frame is drawn with: styles, text, boxes, and the top and bottom rows. */
#ifndef MAZEPLAY_UI_TERM_DRAW_H
#define MAZEPLAY_UI_TERM_DRAW_H

#include <mazeplay/ui/term.h>

/* What things are made of. Unlike a style, a hue is the same in every theme. */
typedef enum {
    HUE_GREY,
    HUE_STONE,
    HUE_SLATE,
    HUE_LEAF,
    HUE_MOSS,
    HUE_SAND,
    HUE_EARTH,
    HUE_BRICK,
    HUE_COPPER,
    HUE_ICE,
    HUE_SKY,
    HUE_SUNSET,
    HUE_NIGHT,
    HUE_VIOLET,
    HUE_ROSE,
    HUE_RED,
    HUE_GOLD,
    HUE_TEAL,
    HUE_MINT,
    HUES
} Hue;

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
    STYLE_KEY, /* and the next three, for the other keys */
    STYLE_KEY_B,
    STYLE_KEY_C,
    STYLE_KEY_D,
    STYLE_GEM,
    STYLE_DANGER,
    STYLE_ICE,
    STYLE_LAMP, /* a wall in fog, close by */
    STYLE_DUSK, /* and far off */
    STYLE_GHOST,
    STYLE_INK, /* for a glyph on a coloured cell */
    STYLE_RAMP,
    STYLE_HUE = STYLE_RAMP + RAMP_STYLES, /* a middle tone of each */
    STYLES = STYLE_HUE + HUES
} Style;

enum { UPPER_HALF = 0x2580, LOWER_HALF = 0x2584, FULL_BLOCK = 0x2588 };

enum { BOLD = 1, REVERSE = 2, UNDERLINE = 4 };
typedef struct {
    uint8_t style, background, emphasis;
} Look;
#define LOOK(style) ((Look){(uint8_t)(style), STYLE_NONE, 0})
#define LOOK_WITH(style, emphasis) ((Look){(uint8_t)(style), STYLE_NONE, emphasis})

/* The size that this frame is drawn for. */
Rect ui_window(const Ui *ui);
/* Where the cursor rests after this frame, which is what a screen reader follows. */
void set_cursor(Ui *ui, int y, int x);
/* A message in this frame must not cover that row. */
void keep_row_visible(Ui *ui, int y);
/* Two bytes for each character of the window, for drawing finer than characters. They are good for
 * this frame. NULL outside the window, or with no memory. */
uint8_t *scratch_at(Ui *ui, int y, int x);
/* Has no effect: curses finds by itself what has scrolled. */
void scroll_area(Ui *ui, Rect area, int down, int right, Style style);
/* The first saves the frame as far as it has been drawn, and the second puts that into the next
 * frame, in place of all that it holds so far. It does nothing and returns false if `key` differs,
 * if the window or the settings have changed, or if a frame between them called neither. */
void save_backdrop(Ui *ui, uint64_t key);
bool restore_backdrop(Ui *ui, uint64_t key);

/* Whether cells can be told apart by colour. */
bool theme_has_colour(const Ui *ui);
/* Clipped to the window, and changed for a plainer character if the terminal lacks it. */
void put_glyph(Ui *ui, int y, int x, uint32_t character, Look look);
uint32_t first_character(const char *text);

int text_width(const char *text);
/* Cut at `room` columns, but never inside a number. Returns the column after it. */
int put_text(Ui *ui, int y, int x, int room, const char *text, Look look);
/* The same for a label with its figure, which is left out whole if it does not fit. */
int put_field(Ui *ui, int y, int x, int room, const char *text, Look look);
void put_centred(Ui *ui, int y, Rect within, const char *text, Look look);
/* Wraps at spaces and centres. Returns the rows that it needs; with `area.rows` 0 it only counts.
 */
int put_paragraph(Ui *ui, Rect area, const char *text, Look look);
/* The same across the window, on as many rows from `y` as it needs. Returns the row after it, which
 * for an empty text is the next. With `y` negative it only counts, as if that were 0. */
int put_sentence(Ui *ui, int y, const char *text, Look look);
void put_blanks(Ui *ui, Rect area);
void put_box(Ui *ui, Rect box, const char *title, Style style, bool filled);
/* The mark at the top left, while the store has a problem. The heading makes room for it. */
int unsaved_mark_width(const Ui *ui);
/* The fields go on the right. They have two spaces or more between them, and whole ones are dropped
 * from the end. */
void put_heading(Ui *ui, const char *left, const char *fields);
/* On the row above the keys and upwards from there. A notice takes its place. */
void put_message(Ui *ui, const char *text, Look look);

typedef struct {
    int key;            /* what a click on it presses; 0 for none */
    const char *label;  /* NULL for the key's own name */
    const char *action; /* NULL leaves the entry out */
} KeyHelp;
/* The bottom row, from column `x`. If room is short, the last entry outlasts those before it. */
void put_key_help(Ui *ui, int x, const KeyHelp *keys, size_t count);
/* The entry for a command's first key; left out if it has none. */
KeyHelp command_help(const Ui *ui, int command, const char *action);

#endif
