/* A letter form of straight strokes, for words in pictures and for mazes in the shape of words.
 * Codes depend on the strokes of all but the small letters, so those can never change. */
#ifndef MAZEPLAY_BASE_STROKE_FONT_H
#define MAZEPLAY_BASE_STROKE_FONT_H

#include <mazeplay/base.h>

/* Strokes run between the points of a grid, from 0,0 at the top left of a capital. */
enum { LETTER_RIGHT = 4, LETTER_BASELINE = 6, LETTER_BOTTOM = 8 };

/* The steps of that grid and half the width of a stroke, all in the caller's unit. */
typedef struct {
    int step_x, step_y, radius;
} GlyphScale;

/* Whether a stroke covers the point. Only printable ASCII has any. */
bool letter_covers(char letter, GlyphScale scale, int x, int y);

/* Text in pixels, where a step of the grid is `step` of them, and so is the width of a stroke. */
enum { LETTER_ADVANCE = LETTER_RIGHT + 2, LETTER_HEIGHT = LETTER_BOTTOM + 1 };
/* Puts `ink` where row `y` of the text has any, in at most `width` pixels. */
void letter_row(const char *text, int step, int y, uint8_t ink, uint8_t *pixels, int width);

#endif
