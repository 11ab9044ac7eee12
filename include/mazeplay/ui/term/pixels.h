/* Pictures of two pixels to a character. A pixel is a hue and how brightly it is lit, so that each
 * kind of terminal can darken it without changing what colour it is. */
#ifndef MAZEPLAY_UI_TERM_PIXELS_H
#define MAZEPLAY_UI_TERM_PIXELS_H

#include <mazeplay/ui/term/draw.h>

enum { MAX_LEVEL = 255 };

typedef struct {
    uint8_t hue, level;
    uint16_t depth; /* for the painter's own use */
} Pixel;

/* Column by column, from the top. */
typedef struct {
    Pixel *pixels;
    int width, height;
} Raster;

/* Whether raster_show works on this terminal. */
bool ui_has_pixels(const Ui *ui);
/* Whether a picture should keep to a few flat colours, for a line that may be slow or a terminal
 * that has only a few. */
bool ui_wants_flat_colours(const Ui *ui);

/* Pixels of no set value, good until the next call. False with no memory, or no room. */
bool raster_open(Ui *ui, int width, int height, Raster *raster);
/* The first of a frame comes before all else in it, and any other lies lower. Text can then go over
 * them. On a slow line the pictures follow the rest of the frame when there is time, and one that
 * is overtaken is never sent. */
void raster_show(Ui *ui, const Raster *raster, int top, int left);

#endif
