/* The pixels of the window, and for each character cell whether the terminal has them. */
#ifndef UI_TERM_CANVAS_H
#define UI_TERM_CANVAS_H

#include <mazeplay/formats/image/inline.h>
#include <mazeplay/ui/term/picture.h>

/* Each of the three hashes is 0 for nothing. */
typedef struct {
    uint64_t content; /* what the painter says that it drew */
    uint64_t drawn;   /* of the pixels; 0 also from when they are redrawn until they are sent */
    uint64_t shown;   /* of the pixels that the terminal has */
    uint32_t layer;   /* the serial number of kitty's topmost image here */
    bool visible;     /* this frame has a picture here */
} CanvasCell;

/* {0} is empty. */
typedef struct {
    uint32_t *pixels;
    CanvasCell *cells;
    int rows, columns;
    CellSize cell;
} WindowCanvas;

static inline CanvasCell *canvas_cell(const WindowCanvas *canvas, int y, int x) {
    return canvas->cells + (size_t)y * (size_t)canvas->columns + (size_t)x;
}

static inline bool needs_sending(const CanvasCell *cell) {
    return cell->visible && cell->drawn != cell->shown;
}

bool canvas_init(WindowCanvas *canvas, Rect window, CellSize cell, Error *error);
void canvas_free(WindowCanvas *canvas);
PixelArea canvas_area(const WindowCanvas *canvas, Rect cells);
uint64_t canvas_hash(const WindowCanvas *canvas, int y, int x);

typedef struct {
    int rows, columns; /* the largest patch */
    int reach; /* how many columns of unchanged cells a patch may span, to take in more changes */
} PatchLimits;
/* A rectangle of visible cells that begins with one that needs sending, and holds those near it. */
Rect canvas_find_patch(const WindowCanvas *canvas, int y, int x, PatchLimits limits);

#endif
