/* The two ways in which a frame reaches the terminal. output.c chooses between them. */
#ifndef UI_TERM_OUTPUT_H
#define UI_TERM_OUTPUT_H

#include "cell_buffer.h"

/* Where the cursor is left after a frame. With a `y` of -1 it may rest anywhere. */
typedef struct {
    int y, x;
} Cursor;

/* The colour pairs that curses has been given, each when it was first needed. {0} has none. */
typedef struct {
    short of[DEFAULT_COLOUR + 1][DEFAULT_COLOUR + 1]; /* by foreground and background; 0 if none */
    short count;
} ColourPairs;

/* Each of these changes the screen from `shown` to `frame`. */

/* For a frame without true colour. curses must have sent `shown` itself, or cleared the screen. */
void curses_send(ColourPairs *pairs, const CellBuffer *frame, const CellBuffer *shown,
                 Cursor cursor);
/* The same, but it leaves alone the cells that keep their picture. */
void curses_send_in_place(ColourPairs *pairs, const CellBuffer *frame, const CellBuffer *shown,
                          Cursor cursor);
/* Bypasses curses. The terminal must understand ECMA-48 and UTF-8, and is left with plain
 * attributes. */
void true_colour_send(const CellBuffer *frame, const CellBuffer *shown, Cursor cursor);

#endif
