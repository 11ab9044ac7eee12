/* The pixels of one GIF frame, and the heading and the footer around its picture. */
#ifndef FORMATS_GIF_EXPORT_FRAME_H
#define FORMATS_GIF_EXPORT_FRAME_H

#include <mazeplay/formats/export/pixel_symbols.h>
#include <mazeplay/formats/image/gif.h>

/* A pixel is a PaletteIndex, or one of these further colours. PAL_MARKS + mark is the colour of an
 * animation's mark, and the colours from PAL_SETS on tell a generator's sets apart. */
enum {
    PAL_MARKS = PAL_COUNT,
    PAL_CURSOR = PAL_MARKS + MARKS,
    PAL_PATH,
    PAL_TEXT,
    PAL_SETS,
    SET_COLOURS = GIF_COLOURS - PAL_SETS
};
void frame_palette(Rgb palette[GIF_COLOURS]);

/* In pixels. Every frame has the same width, whatever its maze, so that the text fits. */
enum { FRAME_WIDTH = 960, FRAME_MARGIN = 16, LINE_HEIGHT = 26, MAX_PICTURE_HEIGHT = 560 };

typedef struct {
    uint8_t *pixels;
    int height;
} Frame;

typedef struct {
    int left, top, width, height;
} FrameRect;

static inline uint8_t *frame_pixel(const Frame *frame, int x, int y) {
    return frame->pixels + (ptrdiff_t)y * FRAME_WIDTH + x;
}

/* All drawing is clipped to the frame. */
void frame_fill(const Frame *frame, FrameRect area, uint8_t colour);
/* These two draw in the middle of a square. The symbol is that of `piece`, or if that is NULL the
 * cell's start, goal or stairs. */
void frame_disc(const Frame *frame, FrameRect square, uint8_t colour);
void frame_symbol(const Frame *frame, FrameRect square, const Maze *maze, Cell cell,
                  const Piece *piece);
/* Draws one line of ASCII, in smaller letters or cut short if it does not fit. `align` is 0 for
 * left, 1 for centred and 2 for right. */
void frame_text(const Frame *frame, FrameRect line, int align, uint8_t colour, const char *text);
int frame_text_width(const char *text);

/* An entry shows a swatch of `colour`. If that is PAL_BACKGROUND, it shows the symbol of `piece` or
 * `cell` instead, as frame_symbol does. */
typedef struct {
    const char *meaning;
    uint8_t colour;
    const Piece *piece;
    Cell cell;
} GifLegendEntry;

/* The legend and the sentence under the picture. */
typedef struct {
    const Maze *maze;
    GifLegendEntry entries[MARKS + SHAPES + 6];
    int count;
    const char *sentence; /* may be NULL */
} GifFooter;

/* If `ends`, the legend begins with the start and the goal. */
GifFooter footer_of(const Maze *maze, bool ends);
void footer_add(GifFooter *footer, GifLegendEntry entry);
/* Returns its height. With no frame it only measures. */
int footer_paint(const GifFooter *footer, const Frame *frame, int top);
/* Repaints the first line of a frame. `right_width` letters are reserved for `right`. */
void frame_heading(const Frame *frame, const char *left, const char *right, int right_width);

#endif
