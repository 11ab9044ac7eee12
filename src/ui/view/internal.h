/* What the files of the view from above share. */
#ifndef UI_VIEW_INTERNAL_H
#define UI_VIEW_INTERNAL_H

#include <mazeplay/ui/view/common.h>
#include <mazeplay/ui/view/pixel_art.h>

enum { BRAILLE = 0x2800 };

/* Whether rare glyphs such as braille can be drawn. The Linux console's font lacks them. */
static inline bool has_full_font(const Ui *ui) {
    return ui_capabilities(ui)->unicode && !ui_capabilities(ui)->console;
}

/* Where the whole picture lies on the screen. It may reach beyond the area. */
Rect view_picture(const View *view);

static inline unsigned braille_bit(int x, int y) {
    return y < 3 ? 1U << (y + 3 * x) : 0x40U << x;
}

/* A character's two bytes at scratch_at are, in half blocks, the styles of its upper and its lower
 * half, which this draws. In braille they are its dots and their style. */
void put_halves(const View *view, int y, int x, const uint8_t *halves);

/* For ZOOM_OUTLINE: whether a character, counted from the frame's corner, lies inside the maze. */
bool view_outline_contains(const View *view, int y, int x);

enum { STARRY_SKY_LEVEL = 130 }; /* a sky that is darker than this has stars */

/* What the road map draws for a scenery. */
typedef struct {
    Hue sky;
    int sky_level;
    Hue ground;
    int ground_level;
    Hue hue;
    PixelArt art[2]; /* buildings or plants, for even and for odd stops */
} Landscape;

const Landscape *landscape_of(Scenery scenery);

#endif
