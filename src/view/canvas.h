/* What the painters of walls and of marks share. */
#ifndef VIEW_CANVAS_H
#define VIEW_CANVAS_H

#include <mazeplay/view.h>

enum { BRAILLE = 0x2800 };

static inline unsigned braille_bit(int x, int y) {
    return y < 3 ? 1U << (y + 3 * x) : 0x40U << x;
}

/* The styles of a character's upper and lower half; NULL outside the area. */
static inline uint8_t *halves_at(const View *view, int y, int x) {
    return rect_holds(view->area, y, x) ? scratch_at(view->ui, y, x) : NULL;
}

void put_halves(const View *view, int y, int x, const uint8_t *halves);

#endif
