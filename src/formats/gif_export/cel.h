/* One frame in pixels, and the words round its picture. */
#ifndef REEL_CEL_H
#define REEL_CEL_H

#include <mazeplay/formats/export/stamps.h>
#include <mazeplay/formats/image/gif.h>

/* A pixel is an Ink, or one of these. The first are those of the marks, from MARK_NONE. */
enum {
    WASH_MARKS = INKS,
    WASH_CURSOR = WASH_MARKS + MARKS,
    WASH_PATH,
    WASH_TEXT,
    WASH_SETS,
    SET_WASHES = GIF_TINTS - WASH_SETS
};
void cel_palette(Tint palette[GIF_TINTS]);

/* Every frame is as wide, so that its words fit. The rest is in pixels too. */
enum { CEL_WIDTH = 960, CEL_MARGIN = 16, LINE_HEIGHT = 26, TALLEST_PICTURE = 560 };

typedef struct {
    uint8_t *pixels;
    int height;
} Cel;

typedef struct {
    int left, top, width, height;
} Area;

/* All drawing is cut off at the edges of the cel. */
void cel_fill(const Cel *cel, Area area, uint8_t ink);
/* Round the middle of a square: a disc, a piece, or if there is none what the cell itself has. */
void cel_disc(const Cel *cel, Area square, uint8_t ink);
void cel_stamp(const Cel *cel, Area square, const Maze *maze, Cell cell, const Piece *piece);
/* One line of ASCII, smaller or cut short if need be. `along` is 0 to set it left, 1 in the middle
 * and 2 right. */
void cel_text(const Cel *cel, Area line, int along, uint8_t ink, const char *text);
int cel_text_width(const char *text);

/* A swatch of the ink; or for the paper's, the piece, or if there is none the cell's mark. */
typedef struct {
    const char *meaning;
    uint8_t ink;
    const Piece *piece;
    Cell cell;
} Entry;

/* What stands under the picture. */
typedef struct {
    const Maze *maze;
    Entry entries[MARKS + SHAPES + 6];
    int count;
    const char *sentence; /* may be NULL */
} Footer;

/* Begins with the start and the goal, if `ends`. */
Footer footer_of(const Maze *maze, bool ends);
void footer_add(Footer *footer, Entry entry);
/* Returns its height. With no cel it only measures. */
int footer_paint(const Footer *footer, const Cel *cel, int top);
/* The first line of a cel, in place of what was there. `room` is kept for the right, in letters. */
void cel_heading(const Cel *cel, const char *left, const char *right, int room);

#endif
