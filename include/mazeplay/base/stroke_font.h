/* A font of straight strokes, for the letters on pieces and for mazes in the shape of words. Maze
 * codes depend on every glyph except the lower-case letters, so those glyphs must never change. */
#ifndef MAZEPLAY_BASE_STROKE_FONT_H
#define MAZEPLAY_BASE_STROKE_FONT_H

#include <mazeplay/base.h>

/* Strokes run between the points of a grid, from 0,0 at the top left of a capital. */
enum { LETTER_RIGHT = 4, LETTER_BASELINE = 6, LETTER_BOTTOM = 8 };

/* The strokes of a letter, separated by spaces. Each is a list of points, as a digit for x and one
 * for y. Only printable ASCII has any. */
const char *glyph_strokes(char letter);

/* The spacing of that grid and half the width of a stroke, all in the caller's unit. */
typedef struct {
    int step_x, step_y, radius;
} GlyphScale;

/* Whether a stroke of the letter covers the point. Only printable ASCII has glyphs. */
bool glyph_covers(char letter, GlyphScale scale, int x, int y);

#endif
