/* A drawing as strokes, symbols and labels, for the formats that are made of those. */
#ifndef WRITE_TRACE_H
#define WRITE_TRACE_H

#include "drawing.h"

#include <mazeplay/base/point.h>

typedef enum {
    TONE_WALL,
    TONE_ROUTE,
    TONE_START,
    TONE_GOAL,
    TONE_STAIRS,
    TONE_KEY,
    TONE_GEM,
    TONE_BEAST,
    TONE_ICE,
    TONE_WOOD,
    TONE_GATE,
    TONE_LABEL,
    TONE_PAPER,
    TONES
} Tone;

/* Drawn for a square of 100 around the origin. */
typedef struct {
    const char *polygons; /* SVG's M, L, H, V and z, with whole numbers; may be NULL */
    Tone tone;
    int radius, disc_x; /* of a disc on the level axis; 0 for none */
    const char *meaning;
} Symbol;

typedef enum {
    SIGN_START,
    SIGN_GOAL,
    SIGN_WAY_IN,
    SIGN_WAY_OUT,
    SIGN_UP,
    SIGN_DOWN,
    SIGN_UP_AND_DOWN,
    SIGN_BARS,
    SIGNS
} Sign;
extern const Symbol SIGN_SYMBOLS[SIGNS], PIECE_SYMBOLS[SHAPES];

static inline Sign stairs_sign(Dot stairs) {
    return stairs == DOT_UP ? SIGN_UP : stairs == DOT_DOWN ? SIGN_DOWN : SIGN_UP_AND_DOWN;
}

typedef struct {
    void *context;
    /* Walls have square ends, and a route has round ones. */
    void (*begin_strokes)(void *context, Tone tone, double width);
    void (*stroke)(void *context, Point to, bool drawn);
    void (*end_strokes)(void *context);
    void (*stamp)(void *context, const Symbol *symbol, Point at, double size,
                  unsigned quarter_turns);
    /* `at` is the middle of its baseline. */
    void (*label)(void *context, Point at, double size, Tone tone, const char *text);
    /* Told of each piece before it is drawn, and of NULL after it. May be NULL. */
    void (*announce)(void *context, const Piece *piece);
} Pen;

/* In the pixels of `page`, with so many floors in a row. False if the observer says stop. */
bool trace_drawing(const Pen *pen, const Drawing *drawing, const Page *page, int across,
                   Error *error);
void trace_piece(const Pen *pen, const Piece *piece, Point at, double size);

#endif
