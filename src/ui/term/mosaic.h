/* A frame with a picture in it. curses needs a pair for any two colours that meet, has no true
 * colour on the usual descriptions, and spends 20 bytes on each change. So such a frame is kept
 * here, text and all, as is one that scrolls, and sent in the sequences of ECMA-48. */
#ifndef UI_TERM_MOSAIC_H
#define UI_TERM_MOSAIC_H

#include "hues.h"

typedef struct {
    uint32_t glyph : 24, emphasis : 8;
    Colour fg, bg;
} ScreenCell;

typedef struct {
    Rect area;
    int down, right;
} Slide;

typedef struct {
    ScreenCell *wanted, *shown; /* row by row */
    int rows, columns;
    Slide slide; /* that the next frame begins with */
    ScreenCell pen;
    int y, x;         /* of the cursor; -1 if that is not known */
    int turn;         /* the row of a ration that is next */
    bool erases_runs; /* the terminal erases in the colour of its pen */
    bool erases_rows; /* and its rows end where these do */
    bool frugal;      /* bytes count for more than a hairline between rows */
} CellBuffer;

/* Makes every tile `blank`. False with no memory. */
bool mosaic_begin(CellBuffer *mosaic, Rect window, ScreenCell blank);
/* The screen has just been filled with `blank`, and the pen is plain. */
void mosaic_assume(CellBuffer *mosaic, ScreenCell blank);
void mosaic_free(CellBuffer *mosaic);

static inline ScreenCell *mosaic_at(const CellBuffer *mosaic, int y, int x) {
    return &mosaic->wanted[(size_t)y * (size_t)mosaic->columns + (size_t)x];
}

/* Many fonts leave a hairline above an upper half or a full block. */
ScreenCell without_hairlines(ScreenCell tile);

/* The rows of `area` get only about so many bytes, and the next call goes on where that ran out. */
typedef struct {
    Rect area;
    size_t bytes;
} ByteBudget;

/* Writes what has changed, and leaves the cursor at `y`, `x` unless `y` is -1. Returns the bytes
 * that it took. */
size_t mosaic_send(CellBuffer *mosaic, ByteBudget ration, int y, int x, int file);
bool mosaic_is_shown(const CellBuffer *mosaic);

#endif
