/* A frame with a picture in it. curses needs a pair for any two colours that meet, has no true
 * colour on the usual descriptions, and spends 20 bytes on each change. So such a frame is kept
 * here, text and all, as is one that scrolls, and sent in the sequences of ECMA-48. */
#ifndef TERM_MOSAIC_H
#define TERM_MOSAIC_H

#include "hues.h"

typedef struct {
    uint32_t glyph : 24, emphasis : 8;
    Colour front, back;
} Tile;

typedef struct {
    Rect area;
    int down, right;
} Slide;

typedef struct {
    Tile *wanted, *shown; /* row by row */
    int rows, columns;
    Slide slide; /* that the next frame begins with */
    Tile pen;
    int y, x;         /* of the cursor; -1 if that is not known */
    int turn;         /* the row of a ration that is next */
    bool erases_runs; /* the terminal erases in the colour of its pen */
    bool erases_rows; /* and its rows end where these do */
    bool frugal;      /* bytes count for more than a hairline between rows */
} Mosaic;

/* Makes every tile `blank`. False with no memory. */
bool mosaic_begin(Mosaic *mosaic, Rect window, Tile blank);
/* The screen has just been filled with `blank`, and the pen is plain. */
void mosaic_assume(Mosaic *mosaic, Tile blank);
void mosaic_free(Mosaic *mosaic);

static inline Tile *mosaic_at(const Mosaic *mosaic, int y, int x) {
    return &mosaic->wanted[(size_t)y * (size_t)mosaic->columns + (size_t)x];
}

/* Many fonts leave a hairline above an upper half or a full block. */
Tile without_hairlines(Tile tile);

/* The rows of `area` get only about so many bytes, and the next call goes on where that ran out. */
typedef struct {
    Rect area;
    size_t bytes;
} Ration;

/* Writes what has changed, and leaves the cursor at `y`, `x` unless `y` is -1. Returns the bytes
 * that it took. */
size_t mosaic_send(Mosaic *mosaic, Ration ration, int y, int x, int file);
bool mosaic_is_shown(const Mosaic *mosaic);

#endif
