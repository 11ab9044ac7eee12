/* Pixels to picture files, and where a maze lies among them. picture/decode.h reads them. */
#ifndef MAZEPLAY_FORMATS_IMAGE_H
#define MAZEPLAY_FORMATS_IMAGE_H

#include <mazeplay/base/bitmap.h>
#include <mazeplay/engine/maze.h>

#include <stdio.h>

/* A picture that is held in colour has the lower limit. */
enum { MAX_PICTURE_SIDE = 1000000, MAX_PICTURE_PIXELS = 1 << 29, MAX_PHOTO_PIXELS = 1 << 26 };
bool picture_size_allowed(int64_t width, int64_t height, int most_pixels, Error *error);

bool bitmap_init(Bitmap *bitmap, int64_t width, int64_t height, Error *error);
void bitmap_free(Bitmap *bitmap);

typedef enum {
    INK_PAPER,
    INK_WALL,
    INK_ROUTE,
    INK_START,
    INK_GOAL,
    INK_STAIRS,
    INK_KEY,
    INK_GEM,
    INK_BEAST,
    INK_CAPTION,
    INKS
} Ink;

typedef struct {
    uint8_t red, green, blue;
} Tint;
extern const Tint INK_TINTS[INKS];

typedef struct {
    Tint *pixels; /* row by row */
    int width, height;
} Photo;

/* A picture that is made a row at a time, so that it is never held whole. */
typedef struct {
    int64_t width, height;
    const char *note; /* one line */
    /* Gives an Ink for each pixel of a row. */
    bool (*paint_row)(const void *context, int y, uint8_t *inks, Error *error);
    const void *context;
} Painting;

/* A failed write shows in ferror(out). */
bool encode_png(FILE *out, const Painting *painting, Error *error);
bool encode_pbm(FILE *out, const Painting *painting, Error *error);
/* As PNG. */
bool encode_photo(FILE *out, const Photo *photo, Error *error);

/* A picture for people has margins, arrows and gaps in its outer wall. Its note says where the maze
 * lies among them, and where it starts and ends:
 *
 *   KIND,COLUMNS,ROWS,FLOORS,WALL,ROOM,MARGIN,DIGEST door,X,Y start,X,Y goal,X,Y ...
 *
 * KIND is walls or tiles, with a prefix for a shaped maze.
 * A game adds LETTER,X,Y for each piece, and ends in its caption. Places are dots of the lattice.
 * The walls themselves are always read from the pixels. Their digest only helps to tell whether the
 * picture has been mirrored or turned since. */
#define NOTE_KEYWORD "mazeplay"
#define NOTE_SHAPED "shaped-"

/* From 0, over each dot of the first floor in reading order. */
static inline uint32_t note_digest(uint32_t digest, bool wall) {
    return (uint32_t)scramble((uint64_t)digest << 2 | (wall ? 3U : 2U));
}

/* A gap in the outer wall of a picture, at a dot with nothing in front of it. */
typedef struct {
    bool exists;
    Place dot;
    Direction outward;
} Gap;

/* Where each part of a picture lies, in pixels. Floors stand side by side, a margin apart. */
typedef struct {
    int wall, room; /* the width of an even and of an odd dot */
    int margin;
    int floor_width, floor_height;
    int64_t width, height;
    Gap entrance, exit;
} Page;

Page page_measure(int columns, int rows, int floors, int wall, int room, int margin);
/* Where a dot begins, from the edge of its floor. */
int page_offset(const Page *page, int dot);
/* The dot that lies so many pixels from that edge. */
static inline int page_dot_at(const Page *page, int offset) {
    const int pitch = page->wall + page->room;
    return offset / pitch * 2 + (offset % pitch >= page->wall);
}

#endif
