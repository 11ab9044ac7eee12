/* Writes PNG and PBM files, and describes where a maze lies in their pixels. image/decode.h reads
 * image files. */
#ifndef MAZEPLAY_FORMATS_IMAGE_H
#define MAZEPLAY_FORMATS_IMAGE_H

#include <mazeplay/base/bitmap.h>
#include <mazeplay/base/rgb.h>
#include <mazeplay/engine/maze.h>

#include <stdio.h>

/* An image that is held in RGB has a lower limit than a bitmap, since it takes 24 times the
 * memory. */
enum { MAX_IMAGE_SIDE = 1000000, MAX_IMAGE_PIXELS = 1 << 29, MAX_RGB_PIXELS = 1 << 26 };
bool image_check_size(int64_t width, int64_t height, int max_pixels, Error *error);

bool bitmap_init(Bitmap *bitmap, int64_t width, int64_t height, Error *error);
void bitmap_free(Bitmap *bitmap);

typedef struct {
    Rgb *pixels; /* row by row */
    int width, height;
} RgbImage;

/* An image that is painted a row at a time, so that it is never in memory as a whole. */
typedef struct {
    int64_t width, height;
    const char *metadata; /* one line */

    /* As 0xRRGGBB. PBM has no palette: 0 is white, and 1 is black. */
    const uint32_t *palette;
    int colour_count;
    /* Returns an index for each pixel of row `y`, or NULL. Rows are asked for in order. */
    const uint8_t *(*row)(void *context, int y, Error *error);
    void *context;
} RowSource;

/* A failed write shows in ferror(out). */
bool encode_png(FILE *out, const RowSource *source, Error *error);
bool encode_pbm(FILE *out, const RowSource *source, Error *error);
bool encode_rgb_png(FILE *out, const RgbImage *image, Error *error);

/* Our images have margins, arrows and gaps in the outer wall. So that one reads back exactly, it
 * carries a line of metadata, which says where the maze lies and where it starts and ends:
 *
 *   [ink=RRGGBB] KIND,COLUMNS,ROWS,FLOORS,WALL,CELL,MARGIN,DIGEST door,X,Y start,X,Y goal,X,Y ...
 *
 * The ink is given if the walls have a chosen colour. KIND is walls or tiles, with a prefix for a
 * shaped maze. WALL, CELL and MARGIN are in pixels, and the other sizes and positions in dots of
 * the lattice. A door is a gap cut in the outer wall. A game adds LETTER,X,Y for each piece, and
 * ends with its caption. The walls are always read from the pixels. Their digest only helps to tell
 * whether the image has been mirrored or rotated. A picture of several floors is never read back.
 * Its DIGEST is a checksum of all the floors, which tells one such maze from another.
 *
 * A maze that is not square is read as any other picture is. Its metadata is only GRID,HASH: the
 * name of its grid, and a hash of its walls, ends and code. A game in one would lose its rules that
 * way, so it adds its caption, and is refused. */
#define METADATA_KEYWORD "mazeplay"
#define METADATA_INK "ink="
#define METADATA_SHAPED "shaped-"

/* An SVG or a PDF of ours has no such metadata, and is known by these. The label and a number stand
 * over each floor of a maze that has several. */
#define FLOOR_LABEL "Floor "
#define PDF_CREATOR "mazeplay"

/* Start with 0, and call it for each dot of the first floor in reading order. */
static inline uint32_t metadata_digest(uint32_t digest, bool wall) {
    return (uint32_t)scramble((uint64_t)digest << 2 | (wall ? 3U : 2U));
}

/* An entrance or exit that an image shows in the outer wall. A maze that is not square has no dots,
 * and there `dot` is the place of the cell. */
typedef struct {
    bool exists;
    Place dot;
    Direction outward;
} WallGap;

/* Where each part of an image lies, in pixels. Floors stand side by side, a margin apart. */
typedef struct {
    int wall_size, cell_size; /* the width of an even dot and of an odd dot */
    int margin;
    int floor_width, floor_height;
    int64_t width, height;
    WallGap entrance, exit;
} ImageLayout;

ImageLayout image_layout(int columns, int rows, int floors, int wall_size, int cell_size,
                         int margin);
/* The pixel at which a dot begins, from the edge of its floor. */
int layout_offset(const ImageLayout *layout, int dot);
/* The inverse: the dot that holds a pixel. */
static inline int layout_dot_at(const ImageLayout *layout, int offset) {
    const int pitch = layout->wall_size + layout->cell_size;
    return offset / pitch * 2 + (offset % pitch >= layout->wall_size);
}

#endif
