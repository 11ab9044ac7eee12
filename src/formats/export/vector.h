/* Draws a maze as paths, symbols and labels. SVG and PDF share this code, and each supplies only a
 * VectorBackend, so a change to the drawing is made once. */
#ifndef FORMATS_EXPORT_VECTOR_H
#define FORMATS_EXPORT_VECTOR_H

#include "drawing.h"

#include <mazeplay/base/point.h>

typedef enum {
    VEC_WALL,
    VEC_ROUTE,
    VEC_START,
    VEC_GOAL,
    VEC_STAIRS,
    VEC_KEY,
    VEC_GEM,
    VEC_MONSTER,
    VEC_ICE,
    VEC_WOOD,
    VEC_GATE,
    VEC_LABEL,
    VEC_BACKGROUND,
    VEC_COLOURS
} VectorColour;

/* A shape in a square of 100 by 100 around the origin. */
typedef struct {
    const char *polygons; /* SVG's M, L, H, V and z, with whole numbers; may be NULL */
    VectorColour colour;
    int radius, disc_x; /* of a disc at disc_x, 0; a radius of 0 for none */
    const char *meaning;
} VectorSymbol;

typedef enum {
    MARKER_START,
    MARKER_GOAL,
    MARKER_ENTRANCE,
    MARKER_EXIT,
    MARKER_UP,
    MARKER_DOWN,
    MARKER_UP_AND_DOWN,
    MARKER_BARS,
    MARKER_COUNT
} MarkerId;
extern const VectorSymbol MARKER_SYMBOLS[MARKER_COUNT], PIECE_SYMBOLS[SHAPES];

static inline MarkerId stairs_marker(MapFeature stairs) {
    return stairs == MAP_UP ? MARKER_UP : stairs == MAP_DOWN ? MARKER_DOWN : MARKER_UP_AND_DOWN;
}

typedef struct {
    void *context;
    /* Walls have square ends, and a route has round ones. */
    void (*begin_path)(void *context, VectorColour colour, double width);
    /* Draws a line if `drawn`, and otherwise moves. */
    void (*path_to)(void *context, Point to, bool drawn);
    void (*end_path)(void *context);
    void (*symbol)(void *context, const VectorSymbol *symbol, Point at, double size,
                   unsigned quarter_turns);
    /* `at` is the middle of its baseline. */
    void (*label)(void *context, Point at, double size, VectorColour colour, const char *text);
    /* Called with each piece before it is drawn, and with NULL after it. May be NULL. */
    void (*group_piece)(void *context, const Piece *piece);
} VectorBackend;

/* Draws in the layout's pixels, with `across` floors in a row. False if the observer says stop. */
bool vector_draw_maze(const VectorBackend *backend, const Drawing *drawing, int across,
                      Error *error);
void vector_draw_piece(const VectorBackend *backend, const Piece *piece, Point at, double size);

#endif
