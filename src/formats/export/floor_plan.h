/* The first floor of a maze on any grid as flat faces that meet edge to edge, for making a solid.
 *
 * Each side of a cell is widened into a strip, which is a wall or a passage. Where strips meet
 * there is a post, and what is left of the cell lies between its strips. A side is stored as two
 * half-edges, one from each of its ends. Lengths are in the units of maze/grid.h. */
#ifndef FORMATS_EXPORT_FLOOR_PLAN_H
#define FORMATS_EXPORT_FLOOR_PLAN_H

#include "drawing.h"

typedef struct {
    Point from;
    double bearing;
    Point left, right; /* the corners of its strip at that end */
    Cell cell;         /* the one on its right, or NO_CELL outside the maze */
    bool is_wall;
    bool post_is_wall;  /* a wall ends at `from` */
    bool post_has_area; /* more than two strips meet there */
} HalfEdge;

typedef struct {
    HalfEdge *edges; /* the other half of edges[i] is edges[i ^ 1] */
    size_t count, capacity;
} FloorPlan;

/* The outer wall has the gaps of the drawing. The caller frees the edges, also after a failure. */
bool floor_plan_make(FloorPlan *plan, const Drawing *drawing, double strip_width, Error *error);
/* Whether a cell of the plan is filled by wall. */
bool floor_plan_is_filled(const Drawing *drawing, Cell cell);

#endif
