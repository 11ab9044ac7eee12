/* What a Painter draws with: styles, text, boxes, the heading and the key help. It all goes into
 * one surface of character cells, and a painter does not know how that is sent to the terminal. */
#ifndef MAZEPLAY_UI_TERM_DRAW_H
#define MAZEPLAY_UI_TERM_DRAW_H

#include <mazeplay/ui/term.h>

/* The colour of a material. Unlike a style, a hue is the same in every theme. */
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

/* What something is. The theme gives each style its colour. */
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
    STYLE_LAMP, /* a wall in fog, near the player */
    STYLE_DUSK, /* a wall in fog, far from the player */
    STYLE_GHOST,
    STYLE_INK,                            /* for a glyph on a coloured cell */
    STYLE_RAMP,                           /* the first of RAMP_STYLES steps of a gradient */
    STYLE_HUE = STYLE_RAMP + RAMP_STYLES, /* plus a Hue: the middle tone of that hue */
    STYLES = STYLE_HUE + HUES
} Style;

enum { UPPER_HALF = 0x2580, LOWER_HALF = 0x2584, FULL_BLOCK = 0x2588 };

enum { BOLD = 1, REVERSE = 2, UNDERLINE = 4 };
/* How a glyph is drawn: in one Style, on another, with any of the flags above. */
typedef struct {
    uint8_t style, background, emphasis;
} Look;
#define LOOK(style) ((Look){(uint8_t)(style), STYLE_NONE, 0})
#define LOOK_WITH(style, emphasis) ((Look){(uint8_t)(style), STYLE_NONE, emphasis})

/* The size that this frame is drawn for. */
Rect ui_window(const Ui *ui);
/* Sets where the hidden cursor rests after this frame. A screen reader follows it. */
void set_cursor(Ui *ui, int y, int x);
/* Keeps put_message from covering row `y` in this frame. */
void keep_row_visible(Ui *ui, int y);
/* Two bytes of working memory for each cell of the window, for drawing at a finer grain than
 * cells. They are valid during this frame. NULL outside the window, or with no memory. */
uint8_t *scratch_at(Ui *ui, int y, int x);
void scratch_clear(Ui *ui, Rect area);

/* Whether cells can be told apart by colour. */
bool theme_has_colour(const Ui *ui);
/* Clips to the window, and substitutes a plainer character if the terminal lacks this one. */
void put_glyph(Ui *ui, int y, int x, uint32_t character, Look look);
uint32_t first_character(const char *text);

/* Cuts the text at `room` columns, but never inside a number. Returns the column after it. */
int put_text(Ui *ui, int y, int x, int room, const char *text, Look look);
/* Like put_text, but draws nothing unless the whole text fits. */
int put_field(Ui *ui, int y, int x, int room, const char *text, Look look);
void put_centred(Ui *ui, int y, Rect within, const char *text, Look look);
/* Wraps at spaces and centres each row. Returns how many rows the text needs. With an
 * `area.rows` of 0 it only counts them. */
int put_paragraph(Ui *ui, Rect area, const char *text, Look look);
/* A paragraph as wide as the window, from row `y` down. Returns the row after it; an empty text
 * takes one row. With a negative `y` it draws nothing and counts from row 0. */
int put_sentence(Ui *ui, int y, const char *text, Look look);
void put_blanks(Ui *ui, Rect area);
void put_box(Ui *ui, Rect box, const char *title, Style style, bool filled);
/* The width of the "not saved" mark, which is at the top left while the store has a problem. 0
 * otherwise. */
int unsaved_mark_width(const Ui *ui);
/* Puts a few words beside that on every screen, until "" removes them. True if that is a change. */
bool ui_set_mark(Ui *ui, const char *text);
/* The width of both marks. */
int top_marks_width(const Ui *ui);
/* Draws the top row. `fields` go on the right and are separated by two spaces or more. If they
 * do not fit, whole fields are dropped from the end. */
void put_heading(Ui *ui, const char *left, const char *fields);
/* Draws a message just above the key help, on several rows if need be. A notice from ui_notify
 * replaces it. */
void put_message(Ui *ui, const char *text, Look look);

typedef struct {
    int key;            /* the key that a click on the entry presses; 0 for none */
    const char *label;  /* NULL for the key's own name */
    const char *action; /* NULL leaves the entry out */
} KeyHelp;
/* Draws the bottom row, from column `x`. If room is short, entries are dropped, the last one
 * last. */
void put_key_help(Ui *ui, int x, const KeyHelp *keys, size_t count);
/* The entry for a command's first key. It is left out if the command has no key. */
KeyHelp command_help(const Ui *ui, int command, const char *action);

#endif
