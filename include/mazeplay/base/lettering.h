/* A letter form of straight strokes, for words in pictures and for mazes in the shape of words.
 * Codes depend on the strokes of all but the small letters, so those can never change. */
#ifndef MAZEPLAY_BASE_LETTERING_H
#define MAZEPLAY_BASE_LETTERING_H

#include <mazeplay/base.h>

/* Strokes run between the points of a grid, from 0,0 at the top left of a capital. */
enum { LETTER_RIGHT = 4, LETTER_BASELINE = 6, LETTER_BOTTOM = 8 };

/* The steps of that grid and half the width of a stroke, all in the caller's unit. */
typedef struct {
    int across, down, radius;
} Nib;

/* Whether a stroke covers the point. Only printable ASCII has any. */
bool letter_covers(char letter, Nib nib, int x, int y);

#endif
