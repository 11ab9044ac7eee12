/* Real pictures, for a terminal that has sixels or kitty's graphics protocol.
 *
 * The window has one canvas of pixels, which lasts from frame to frame. A painter claims some
 * character cells for a picture, and draws into the canvas there. Text that is put into those cells
 * later in the frame takes their place. Only the cells whose pixels have changed are sent. */
#ifndef MAZEPLAY_UI_TERM_PICTURE_H
#define MAZEPLAY_UI_TERM_PICTURE_H

#include <mazeplay/ui/term/draw.h>

/* A part of the canvas. A pixel is 0xRRGGBB, and its top byte means nothing. */
typedef struct {
    Ui *ui;
    Rect area;        /* in character cells, clipped to the window */
    uint32_t *pixels; /* the top left one of the area */
    int width, height;
    int stride; /* pixels from one row to the next */
} Picture;

/* This can change between frames: when the terminal answers late, when a setting changes, and when
 * a link turns out to be too slow. */
bool ui_shows_pictures(const Ui *ui);

/* The size of a character cell in the canvas. The terminal's own may be larger. */
typedef struct {
    int width, height;
} CellSize;
CellSize ui_cell_size(const Ui *ui);

/* The colour that a style has, as 0xRRGGBB. STYLE_NONE gives the background. */
uint32_t ui_style_rgb(const Ui *ui, Style style);

/* Claims the cells of an area for this frame. False if it is empty, or there is no memory. The
 * window's bottom row is left out, because a sixel there would scroll the screen. */
bool picture_open(Ui *ui, Rect area, Picture *picture);

/* Says what one cell of the picture is to show, by a hash of all that its pixels depend on. `row`
 * and `column` count from the picture's corner. True if the canvas holds something else there, and
 * the painter must then draw all of the cell's pixels. */
bool picture_needs_drawing(const Picture *picture, int row, int column, uint64_t content);

/* Goes back to text for good, with a notice, because pictures cannot be drawn. */
void ui_give_up_pictures(Ui *ui, const Error *error);

#endif
