/* Pixels to picture files, and where a maze lies among them. picture/decode.h reads them. */
#ifndef MAZEPLAY_FORMATS_IMAGE_H
#define MAZEPLAY_FORMATS_IMAGE_H

#include <mazeplay/base/bitmap.h>
#include <mazeplay/engine/maze.h>

#include <stdio.h>

/* A picture that is held in colour has the lower limit. */
enum { MAX_IMAGE_SIDE = 1000000, MAX_IMAGE_PIXELS = 1 << 29, MAX_RGB_PIXELS = 1 << 26 };
bool image_check_size(int64_t width, int64_t height, int most_pixels, Error *error);

bool bitmap_init(Bitmap *bitmap, int64_t width, int64_t height, Error *error);
void bitmap_free(Bitmap *bitmap);

typedef enum {
    PAL_BACKGROUND,
    PAL_WALL,
    PAL_ROUTE,
    PAL_START,
    PAL_GOAL,
    PAL_STAIRS,
    PAL_KEY,
    PAL_GEM,
    PAL_BEAST,
    PAL_CAPTION,
    PAL_COUNT
} PaletteIndex;

typedef struct {
    uint8_t red, green, blue;
} Rgb;
extern const Rgb IMAGE_PALETTE[PAL_COUNT];

typedef struct {
    Rgb *pixels; /* row by row */
    int width, height;
} RgbImage;

/* A picture that is made a row at a time, so that it is never held whole. */
typedef struct {
    int64_t width, height;
    const char *metadata; /* one line */
    /* Gives an PaletteIndex for each pixel of a row. */
    bool (*paint_row)(const void *context, int y, uint8_t *inks, Error *error);
    const void *context;
} RowSource;

/* A failed write shows in ferror(out). */
bool encode_png(FILE *out, const RowSource *painting, Error *error);
bool encode_pbm(FILE *out, const RowSource *painting, Error *error);
/* As PNG. */
bool encode_rgb_png(FILE *out, const RgbImage *photo, Error *error);

/* A picture for people has margins, arrows and gaps in its outer wall. Its note says where the maze
 * lies among them, and where it starts and ends:
 *
 *   KIND,COLUMNS,ROWS,FLOORS,WALL,ROOM,MARGIN,DIGEST door,X,Y start,X,Y goal,X,Y ...
 *
 * KIND is walls or tiles, with a prefix for a shaped maze.
 * A game adds LETTER,X,Y for each piece, and ends in its caption. Places are dots of the lattice.
 * The walls themselves are always read from the pixels. Their digest only helps to tell whether the
 * picture has been mirrored or turned since. */
#define METADATA_KEYWORD "mazeplay"
#define METADATA_SHAPED "shaped-"

/* From 0, over each dot of the first floor in reading order. */
static inline uint32_t metadata_digest(uint32_t digest, bool wall) {
    return (uint32_t)scramble((uint64_t)digest << 2 | (wall ? 3U : 2U));
}

/* A gap in the outer wall of a picture, at a dot with nothing in front of it. */
typedef struct {
    bool exists;
    Place dot;
    Direction outward;
} WallGap;

/* Where each part of a picture lies, in pixels. Floors stand side by side, a margin apart. */
typedef struct {
    int wall_size, cell_size; /* the width of an even and of an odd dot */
    int margin;
    int floor_width, floor_height;
    int64_t width, height;
    WallGap entrance, exit;
} ImageLayout;

ImageLayout image_layout(int columns, int rows, int floors, int wall, int room, int margin);
/* Where a dot begins, from the edge of its floor. */
int layout_offset(const ImageLayout *page, int dot);
/* The dot that lies so many pixels from that edge. */
static inline int layout_dot_at(const ImageLayout *page, int offset) {
    const int pitch = page->wall_size + page->cell_size;
    return offset / pitch * 2 + (offset % pitch >= page->wall_size);
}

#endif
