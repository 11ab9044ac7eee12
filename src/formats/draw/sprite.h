/* Small vector pictures, written as lists of parts. One list serves every style and size. */
#ifndef FORMATS_DRAW_SPRITE_H
#define FORMATS_DRAW_SPRITE_H

#include "colour.h"

#include <mazeplay/base/point.h>

/* In place of a colour: the tint that the sprite is drawn with, or a shade of it. */
enum { TINT = 1 << 24, TINT_LIGHT, TINT_DARK, TINT_DARKEST };
/* In place of the width of a line: a filled shape, with or without a dark outline. */
enum { OUTLINED = -1, FILLED = 0 };

/* A path lies in a square from -50 to 50, with y downwards. Its commands are:
 *
 *   M x y  x y ...     a line through these points
 *   L x y ...          more points of it
 *   Q cx cy x y ...    curves with one control point each
 *   z                  back to the start of the line
 *   O x y rx ry ...    ellipses
 *   R x y w h r ...    rectangles with corners of radius r
 *
 * A path that begins with = is drawn a second time, mirrored from left to right. */
typedef struct {
    int width; /* of the line, or OUTLINED or FILLED */
    Colour colour;
    const char *path; /* NULL ends the list */
} SpritePart;

typedef struct {
    cairo_t *cr;
    DrawStyle style;
    Point middle;
    double size; /* of the square, in pixels */
    Colour tint;
    double narrowed; /* the share of its width that it loses */
    bool mirrored;
    double angle; /* clockwise about the middle, in radians */
} SpritePlace;

void sprite_draw(const SpritePart *parts, SpritePlace place);

/* The same place, moved by units of the sprite's square. */
SpritePlace place_moved(SpritePlace place, double right, double down);
SpritePlace place_scaled(SpritePlace place, double factor);

/* Draws ASCII text in the middle of the place, with capitals `height` units high. It needs no font
 * to be installed. Text that would be too small to read is left out. */
void draw_letters(SpritePlace place, const char *text, double height, Colour colour);
/* For what must be found at a glance on the screen. If the place is too small for that, this draws
 * a ring in its tint, and returns a larger place. */
SpritePlace place_to_be_found(SpritePlace place);
/* The shadow under something that stands on the floor. Paper has none. */
void draw_ground_shadow(SpritePlace place, double radius);

void add_circle(cairo_t *cr, double x, double y, double radius);

#endif
