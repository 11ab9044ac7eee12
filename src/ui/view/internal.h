/* What the files of the view from above share. */
#ifndef UI_VIEW_INTERNAL_H
#define UI_VIEW_INTERNAL_H

#include <mazeplay/ui/view/common.h>

enum { BRAILLE = 0x2800 };

static inline unsigned braille_bit(int x, int y) {
    return y < 3 ? 1U << (y + 3 * x) : 0x40U << x;
}

/* Two bytes of scratch for a character; NULL outside the area. In half blocks they are the styles
 * of its upper and lower half, and in braille its dots and their style. */
static inline uint8_t *halves_at(const View *view, int y, int x) {
    return rect_contains(view->area, y, x) ? scratch_at(view->ui, y, x) : NULL;
}

void put_halves(const View *view, int y, int x, const uint8_t *halves);

/* For ZOOM_OUTLINE: whether a character, counted from the frame's corner, lies inside the maze. */
bool view_outline_contains(const View *view, int y, int x);

#endif
