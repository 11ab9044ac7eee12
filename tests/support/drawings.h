/* Mazes as other people draw them, and pictures of other things. */
#ifndef TESTS_DRAWINGS_H
#define TESTS_DRAWINGS_H

#include "easel.h"

typedef struct {
    double wall, room, margin;
    Tint ink, paper;
    double uneven, ragged; /* the shares by which corridors and walls vary in width */
    bool gaps;             /* in the outer wall, by the start and the goal */
    double mark;           /* the radius of a disc on each of those, in corridors; 0 for none */
    Tint marks[2];
} Pencil;

/* Gaps are above the start and below the goal. */
Photo draw_on_grid(const Maze *maze, const Pencil *pencil, Random *random);

typedef enum { HEXAGONS, RINGS, FREEHAND, WEAVES } Weave;

/* A perfect maze with no grid. */
typedef struct {
    Photo photo;
    Point ends[2];        /* the middles of the first and the last cell */
    Point *cells, *doors; /* the middle of each, and of the gaps between those on the one route */
    size_t cell_count, door_count;
} Tangle;

/* `size` is the number of rows or rings. */
Tangle draw_tangle(Weave weave, int size, const Pencil *pencil, Random *random);
void tangle_free(Tangle *tangle);

typedef enum { CLOUDS, PEBBLES, PAGE_OF_TEXT, TWIGS, GRAPH_PAPER, FACE, SCENES } Scene;
Photo draw_scene(Scene scene, int width, int height, Random *random);

#endif
