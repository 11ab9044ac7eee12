/* Mixing colours. */
#ifndef FORMATS_DRAW_COLOUR_H
#define FORMATS_DRAW_COLOUR_H

#include <mazeplay/base/rgb.h>
#include <mazeplay/formats/draw.h>

/* Shadows and outlines are a very dark blue, which looks less harsh than black. */
enum { SHADOW = 0x14101e, WHITE = 0xffffff, BLACK = 0 };

Colour mix(Colour from, Colour to, int percent);

static inline Colour lighter(Colour colour, int percent) {
    return mix(colour, WHITE, percent);
}

static inline Colour darker(Colour colour, int percent) {
    return mix(colour, SHADOW, percent);
}

/* The colour of a piece. In DRAW_INK it is black, white or a grey. In DRAW_PAPER it is never dark,
 * green or red, which the reader of pictures would take for a wall, the start or the goal. */
Colour colour_in_style(Colour colour, DrawStyle style);
/* `opacity` is from 0 to 1. */
void set_translucent(cairo_t *cr, Colour colour, double opacity);

/* A key has the colour of its door, and a portal that of its twin. */
Colour key_colour(int id);
Colour portal_colour(int id);

#endif
