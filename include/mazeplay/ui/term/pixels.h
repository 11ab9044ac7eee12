/* Pictures with two pixels to a character cell, one above the other.
 *
 * A pixel is a hue and a level of light, not an RGB value, so that each kind of terminal can
 * darken it without changing what colour it is. With RGB, the nearest of the 256 colours to a
 * dark brown would be an olive. */
#ifndef MAZEPLAY_UI_TERM_PIXELS_H
#define MAZEPLAY_UI_TERM_PIXELS_H

#include <mazeplay/ui/term/draw.h>

enum { MAX_LEVEL = 255 };

typedef struct {
    uint8_t hue, level;
    uint16_t depth; /* for the painter's own use */
} Pixel;

/* The pixels are stored column by column, each from the top. */
typedef struct {
    Pixel *pixels;
    int width, height;
} Raster;

/* 0xRRGGBB, for a real picture. */
uint32_t hue_rgb(Hue hue, int level);
/* After 16 colours that differ between terminals, xterm's palette has a cube with six steps each of
 * red, green and blue, from black to white, and then greys. */
enum { XTERM_CUBE = 16, XTERM_FIRST_GREY = 232, XTERM_LAST_GREY = 255 };
enum { XTERM_BLACK = XTERM_CUBE, XTERM_WHITE = XTERM_FIRST_GREY - 1 };
/* What xterm shows for one of its 256 colours. */
uint32_t xterm_rgb(unsigned index);

/* Whether raster_show works on this terminal. */
bool ui_has_half_blocks(const Ui *ui);
/* Whether a picture should keep to a few flat colours, because the link may be slow or the
 * terminal has only 8. */
bool ui_wants_flat_colours(const Ui *ui);

/* Provides uninitialised pixels, which are valid until the next call. False if the size is empty
 * or there is no memory. */
bool raster_open(Ui *ui, int width, int height, Raster *raster);
/* Draws the raster into the frame. Text can then be drawn over it. A second raster in one frame
 * must lie below the first. On a slow link the rows of a picture follow the rest of the frame
 * when there is time, and are never sent if a newer frame overtakes them. */
void raster_show(Ui *ui, const Raster *raster, int top, int left);

#endif
