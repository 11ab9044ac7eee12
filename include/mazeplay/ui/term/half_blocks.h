/* A canvas of square pixels in xterm's 256 colours, two to a character cell, which can also hold
 * text. Unlike a Raster, it names exact colours and always goes through curses. */
#ifndef MAZEPLAY_UI_TERM_HALF_BLOCKS_H
#define MAZEPLAY_UI_TERM_HALF_BLOCKS_H

#include <mazeplay/ui/term/pixels.h>

/* An index from 16 to 255. The first 16 colours differ between terminals, so they are not used. */
typedef uint8_t XtermColour;
enum { TRANSPARENT = 0 };

typedef struct {
    XtermColour fg, bg;
} ColourPair;

typedef struct {
    uint16_t glyph; /* 0 unless the cell holds text */
    XtermColour ink;
    XtermColour halves[2];
    /* The pair that the cells around it are likely to have. A change of colours costs about 20
     * bytes, so for a remote terminal the cell is put in this pair if it can be. */
    ColourPair usual;
} BlockCell;

typedef struct {
    Rect area;
    BlockCell *cells;
} BlockCanvas;

/* In pixels from the corner of the canvas. Whatever is drawn is clipped to the canvas. */
typedef struct {
    int x, y, width, height;
} PixelRect;

/* Whether the terminal can show such a canvas: it needs 256 colours and a full Unicode font. */
bool blocks_available(const Ui *ui);
/* Every pixel starts out transparent. False if the area is empty or there is no memory. */
bool blocks_open(BlockCanvas *canvas, Rect area);
/* Puts all that is not transparent into the frame, and frees the canvas. */
void blocks_show(BlockCanvas *canvas, Ui *ui);

/* Erases any text that it touches. */
void blocks_fill(const BlockCanvas *canvas, PixelRect rect, XtermColour colour);
void blocks_set_usual_pair(const BlockCanvas *canvas, PixelRect rect, ColourPair pair);
XtermColour blocks_pixel(const BlockCanvas *canvas, int x, int y);
/* The glyph takes the whole character cell of a pixel, with that pixel's colour behind it. */
void blocks_glyph(const BlockCanvas *canvas, int x, int y, uint16_t glyph, XtermColour ink);

/* The theme's colour for a style; TRANSPARENT if that is the terminal's default. */
XtermColour style_xterm_colour(const Ui *ui, Style style);

#endif
