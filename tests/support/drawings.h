/* Mazes as other people draw them, and pictures of other things. */
#ifndef TESTS_DRAWINGS_H
#define TESTS_DRAWINGS_H

#include "paint.h"

typedef struct {
    double wall, corridor, margin;
    Rgb ink, paper;
    double uneven, ragged; /* the shares by which corridors and walls vary in width */
    bool gaps;             /* in the outer wall, by the start and the goal */
    double mark;           /* the radius of a disc on each of those, in corridors; 0 for none */
    Rgb marks[2];
} DrawStyle;

/* Gaps are above the start and below the goal. */
RgbImage draw_on_grid(const Maze *maze, const DrawStyle *style, Random *random);

typedef enum { HEXAGONS, RINGS, FREEHAND, GRIDLESS_KINDS } GridlessKind;

/* A perfect maze with no grid. */
typedef struct {
    RgbImage photo;
    Point ends[2];        /* the middles of the first and the last cell */
    Point *cells, *doors; /* the middle of each, and of the gaps between those on the one route */
    size_t cell_count, door_count;
} GridlessDrawing;

/* `size` is the number of rows or rings. */
GridlessDrawing draw_gridless(GridlessKind kind, int size, const DrawStyle *style, Random *random);
void gridless_drawing_free(GridlessDrawing *drawing);

typedef enum { CLOUDS, PEBBLES, PAGE_OF_TEXT, TWIGS, GRAPH_PAPER, FACE, NON_MAZES } NonMaze;
RgbImage draw_non_maze(NonMaze kind, int width, int height, Random *random);

#endif
