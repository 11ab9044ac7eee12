/* Draws mazes in the styles of other programs and people, and pictures that are not mazes. */
#ifndef TESTS_DRAWINGS_H
#define TESTS_DRAWINGS_H

#include "paint.h"

typedef struct {
    double wall, corridor, margin;
    Rgb ink, paper;
    double uneven, ragged; /* the fractions by which corridors and walls vary in width */
    bool gaps;             /* whether the outer wall is open at the start and the goal */
    double mark;           /* the radius of a disc on each end, in corridor widths; 0 for none */
    Rgb marks[2];
} DrawStyle;

/* Gaps are above the start and below the goal. */
RgbImage draw_on_grid(const Maze *maze, const DrawStyle *style, Random *random);

typedef enum { HEXAGONS, RINGS, FREEHAND, GRIDLESS_KINDS } GridlessKind;

/* A perfect maze with no grid. */
typedef struct {
    RgbImage photo;
    Point ends[2];        /* the centres of the start and the goal */
    Point *cells, *doors; /* the centre of each cell, and of each passage on the route */
    size_t cell_count, door_count;
} GridlessDrawing;

/* `size` is the number of rows or rings. */
GridlessDrawing draw_gridless(GridlessKind kind, int size, const DrawStyle *style, Random *random);
void gridless_drawing_free(GridlessDrawing *drawing);

typedef enum { CLOUDS, PEBBLES, PAGE_OF_TEXT, TWIGS, GRAPH_PAPER, FACE, NON_MAZES } NonMaze;
RgbImage draw_non_maze(NonMaze kind, int width, int height, Random *random);

#endif
