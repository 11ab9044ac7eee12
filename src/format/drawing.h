/* What the writers share: a maze with its marks and route, seen as dots of the lattice. */
#ifndef FORMAT_DRAWING_H
#define FORMAT_DRAWING_H

#include <mazeplay/format.h>

struct Drawing {
    const Maze *maze;
    const Figure *figure;
    uint8_t *route_sides; /* per cell, the sides that the route passes; NULL with no route */
    int columns, rows;    /* of one floor's lattice */
};

/* Each is also the character that stands for it in text. */
typedef enum {
    DOT_FLOOR = ' ',
    DOT_WALL = '#',
    DOT_ROUTE = '*',
    DOT_START = 'S',
    DOT_GOAL = 'G',
    DOT_START_ON_GOAL = '&',
    DOT_UP = '<',
    DOT_DOWN = '>',
    DOT_UP_AND_DOWN = 'x',
} Dot;

Dot drawing_dot(const Drawing *drawing, int x, int y, int z);
/* The dot that the stairs alone would give, or DOT_FLOOR. */
Dot drawing_stairs(const Drawing *drawing, Cell cell);
/* The sides by which the route leaves a dot. */
unsigned drawing_route_sides(const Drawing *drawing, int x, int y, int z);
/* False if the observer says stop. */
bool drawing_progress(const Drawing *drawing, uint64_t done, uint64_t total, Error *error);

/* A gap in the outer wall of a picture, at a dot on the edge of the lattice. */
typedef struct {
    bool exists;
    Place dot;
    Direction outward;
} Door;

/* Where each part of a picture lies, in pixels. Floors stand side by side, a margin apart. */
typedef struct {
    int wall, room; /* the width of an even and of an odd dot */
    int margin;
    int floor_width, floor_height;
    int64_t width, height;
    Door entrance, exit;
} Page;

Page page_measure(int columns, int rows, int floors, int wall, int room, int margin);
/* `square_dots` gives walls the width of rooms, as tiles have. */
Page page_for(const Drawing *drawing, bool square_dots);
/* Where a dot begins, from the edge of its floor. */
int page_offset(const Page *page, int dot);
/* The dot as a picture shows it: with the doors open. */
Dot page_dot(const Page *page, const Drawing *drawing, int x, int y, int z);

/* A picture carries this note, so that it reads back exactly. See picture_note.c. */
#define NOTE_KEYWORD "mazeplay"
void note_write(Text *note, const Drawing *drawing, const Page *page, bool as_tiles);

typedef enum { INK_PAPER, INK_WALL, INK_ROUTE, INK_START, INK_GOAL, INK_STAIRS, INKS } Ink;

/* Paints a page row by row. `emit` gets an Ink for each pixel. */
typedef bool RowSink(void *context, const uint8_t *inks, size_t width, Error *error);
bool raster_allowed(int64_t width, int64_t height, Error *error);
bool raster_paint(const Drawing *drawing, const Page *page, RowSink *emit, void *context,
                  Error *error);

bool write_ascii(FILE *out, const Drawing *drawing, Error *error);
bool write_unicode(FILE *out, const Drawing *drawing, Error *error);
bool write_blocks(FILE *out, const Drawing *drawing, Error *error);
bool write_json(FILE *out, const Drawing *drawing, Error *error);
bool write_svg(FILE *out, const Drawing *drawing, Error *error);
bool write_png(FILE *out, const Drawing *drawing, Error *error);
bool write_pbm(FILE *out, const Drawing *drawing, Error *error);

static inline int gcd(int a, int b) {
    while (b) {
        const int rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

#endif
