/* What the readers share. */
#ifndef FORMAT_READING_H
#define FORMAT_READING_H

#include "drawing.h"

/* A maze on its way in. A reader makes the grid, and passes on the marks and gaps that it finds. */
typedef struct {
    Maze *maze;
    Ends ends;
    Error *error;
    struct {
        uint32_t count;         /* gaps next to each other count once */
        Cell first[2], last[2]; /* the cells at the two ends of the first two */
        uint32_t bottom_count, bottom_cells, other_cells;
    } gaps;
} Reading;

/* `line` and `column` count from 1. */
bool reading_start(Reading *reading, Cell cell, uint32_t line, size_t column);

/* Looks round the outer wall. `is_gap` says whether it is open on that side of a border cell. */
typedef bool GapTest(const void *context, int x, int y, Direction side);
void reading_find_gaps(Reading *reading, GapTest *is_gap, const void *context);
/* Joins the tiles and finds the gaps in their border. */
void reading_finish_tiles(Reading *reading);
/* Closed on three sides and torn open at the bottom. */
bool reading_looks_cut(const Reading *reading);

bool read_text(Reading *reading, const char *bytes, size_t length);
bool read_json(Reading *reading, const char *text);

/* A picture reduced to wall or floor, a bit a pixel. */
typedef struct {
    uint8_t *bits;
    size_t row_bytes;
    int width, height;
    char *note; /* if mazeplay wrote the picture */
} Bitmap;

bool bitmap_init(Bitmap *bitmap, int64_t width, int64_t height, Error *error);

static inline bool bitmap_get(const Bitmap *bitmap, int x, int y) {
    return bitmap->bits[(size_t)y * bitmap->row_bytes + (size_t)x / 8] >> (7 - x % 8) & 1;
}

static inline void bitmap_set(Bitmap *bitmap, size_t x, size_t y) {
    bitmap->bits[y * bitmap->row_bytes + x / 8] |= (uint8_t)(0x80 >> x % 8);
}

bool decode_png(const char *bytes, size_t length, Bitmap *bitmap, Error *error);
bool decode_pbm(const char *bytes, size_t length, Bitmap *bitmap, Error *error);
bool read_picture(Reading *reading, const Bitmap *bitmap);
/* `*fits` is false if the note is not about this picture, and then nothing has been read. */
bool read_noted_picture(Reading *reading, const Bitmap *bitmap, bool *fits);

/* Colours are counted and judged at four bits a channel. */
enum { COLOUR_BINS = 4096 };
void choose_wall_colours(const uint32_t counts[COLOUR_BINS], bool is_wall[COLOUR_BINS]);

#endif
