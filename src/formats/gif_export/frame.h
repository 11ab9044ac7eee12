/* One frame in pixels, and the words round its picture. */
#ifndef FORMATS_GIF_EXPORT_FRAME_H
#define FORMATS_GIF_EXPORT_FRAME_H

#include <mazeplay/formats/export/pixel_symbols.h>
#include <mazeplay/formats/image/gif.h>

/* A pixel is an PaletteIndex, or one of these. The first are those of the marks, from MARK_NONE. */
enum {
    PAL_MARKS = PAL_COUNT,
    PAL_CURSOR = PAL_MARKS + MARKS,
    PAL_PATH,
    PAL_TEXT,
    PAL_SETS,
    SET_COLOURS = GIF_COLOURS - PAL_SETS
};
void frame_palette(Rgb palette[GIF_COLOURS]);

/* Every frame is as wide, so that its words fit. The rest is in pixels too. */
enum { FRAME_WIDTH = 960, FRAME_MARGIN = 16, LINE_HEIGHT = 26, MAX_PICTURE_HEIGHT = 560 };

typedef struct {
    uint8_t *pixels;
    int height;
} Frame;

typedef struct {
    int left, top, width, height;
} FrameRect;

/* All drawing is cut off at the edges of the cel. */
void frame_fill(const Frame *frame, FrameRect area, uint8_t ink);
/* Round the middle of a square: a disc, a piece, or if there is none what the cell itself has. */
void frame_disc(const Frame *frame, FrameRect square, uint8_t ink);
void frame_symbol(const Frame *frame, FrameRect square, const Maze *maze, Cell cell,
                  const Piece *piece);
/* One line of ASCII, smaller or cut short if need be. `along` is 0 to set it left, 1 in the middle
 * and 2 right. */
void frame_text(const Frame *frame, FrameRect line, int along, uint8_t ink, const char *text);
int frame_text_width(const char *text);

/* A swatch of the ink; or for the paper's, the piece, or if there is none the cell's mark. */
typedef struct {
    const char *meaning;
    uint8_t colour;
    const Piece *piece;
    Cell cell;
} GifLegendEntry;

/* What stands under the picture. */
typedef struct {
    const Maze *maze;
    GifLegendEntry entries[MARKS + SHAPES + 6];
    int count;
    const char *sentence; /* may be NULL */
} GifFooter;

/* Begins with the start and the goal, if `ends`. */
GifFooter footer_of(const Maze *maze, bool ends);
void footer_add(GifFooter *footer, GifLegendEntry entry);
/* Returns its height. With no cel it only measures. */
int footer_paint(const GifFooter *footer, const Frame *frame, int top);
/* The first line of a cel, in place of what was there. `room` is kept for the right, in letters. */
void frame_heading(const Frame *frame, const char *left, const char *right, int room);

#endif
