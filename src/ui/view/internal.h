/* What the painters share. */
#ifndef UI_VIEW_INTERNAL_H
#define UI_VIEW_INTERNAL_H

#include <mazeplay/ui/view/common.h>

enum { BRAILLE = 0x2800 };

static inline unsigned braille_bit(int x, int y) {
    return y < 3 ? 1U << (y + 3 * x) : 0x40U << x;
}

/* The styles of a character's upper and lower half; NULL outside the area. */
static inline uint8_t *halves_at(const View *view, int y, int x) {
    return rect_contains(view->area, y, x) ? scratch_at(view->ui, y, x) : NULL;
}

void put_halves(const View *view, int y, int x, const uint8_t *halves);

/* Whether a character of a sketch, counted from its corner, stands for a part of the maze. */
bool view_sketch_holds(const View *view, int y, int x);

#endif
