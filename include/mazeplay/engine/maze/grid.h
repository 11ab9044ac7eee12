/* The grids that a maze can be on, and where their cells lie.
 *
 * A square maze has tuned code of its own in most modules. The other three are treated as a graph:
 * maze_next says which cells are neighbours, and the functions here say where each lies. That is
 * all that the generators, solvers and rules know of them.
 *
 * Points are in units of the distance between two neighbours, from the top left corner of the maze,
 * with y downwards. They serve for drawing, sight and keys. Nothing that a code decides may use
 * them, since floating point differs between machines. */
#ifndef MAZEPLAY_ENGINE_MAZE_GRID_H
#define MAZEPLAY_ENGINE_MAZE_GRID_H

#include <mazeplay/base/point.h>
#include <mazeplay/engine/maze.h>

typedef struct {
    const char *name;
    const char *cells; /* what its cells are called */
    const char *summary;
} GridInfo;
extern const GridInfo GRIDS[GRID_COUNT];

enum { MAX_GRAPH_CELLS = 20000000, MAX_RINGS = 2000 };

/* maze_size_allowed, for any grid. A polar maze's width counts its rings, of which the middle cell
 * is the first, and its height is 1. */
bool grid_size_allowed(Grid grid, int64_t width, int64_t height, int floors, Error *error);
/* The cells on one floor. */
int64_t grid_cell_count(Grid grid, int width, int height);
/* The width and height of a floor. */
Point grid_extent(Grid grid, int width, int height);

/* maze_init, for any grid. */
bool maze_init_on(Maze *maze, Grid grid, int width, int height, int floors, Error *error);

/* "30x15", "30x15 hexagons" or "8 rings". */
typedef struct {
    char text[40];
} SizeText;
SizeText grid_size_text(Grid grid, int width, int height);

static inline Point maze_extent(const Maze *maze) {
    return grid_extent(maze->grid, maze->width, maze->height);
}

Point maze_centre(const Maze *maze, Cell cell);

/* The bearing of a move through that side. If the cell has only the opposite side, it is that of
 * the move which enters the cell. */
double maze_bearing(const Maze *maze, Cell cell, Direction side);

/* The one of north, east, south and west that is nearest to that bearing. */
Direction maze_compass_point(const Maze *maze, Cell cell, Direction side);

/* No route between two cells is shorter than this, which changes by at most 1 with a step. */
int maze_least_steps(const Maze *maze, Cell from, Cell to);

/* How far one place is from another, as a person would count: columns, rows and floors, or in a
 * polar maze the rings outward and then the cells clockwise. place_moved_by is the inverse, and its
 * result may be outside the maze. */
Place place_offset(const Maze *maze, Place from, Place to);
Place place_moved_by(const Maze *maze, Place from, Place offset);

/* The rest is only for a maze that is not square. */

/* A side of a cell, which runs clockwise round it. An arc turns through `sweep` radians about
 * `pivot`, and a straight side has a `sweep` of 0. */
typedef struct {
    Point from, to;
    Point pivot;
    double sweep;
} Edge;
Edge maze_edge(const Maze *maze, Cell cell, Direction side);

static inline bool edge_is_arc(Edge edge) {
    return fabs(edge.sweep) > 0;
}

/* The line of a move through that side, from the centre of one cell to the centre of the next. */
Edge maze_passage(const Maze *maze, Cell cell, Direction side);

/* The point that is `share` of the way along an edge. */
Point edge_point(Edge edge, double share);

/* The cell that holds a point, which may be solid; NO_CELL if the point is beyond the grid. */
Cell maze_cell_at(const Maze *maze, Point point);

/* No part of a cell is farther than this from its centre. */
#define MAX_CELL_RADIUS 1.15

/* Appends the cells whose centres lie in a rectangle, in ascending order. It leaves out solid
 * cells, and its time does not depend on the size of the maze. */
bool maze_list_cells(const Maze *maze, Point low, Point high, CellList *list, Error *error);

/* Of the sides whose bits are in `sides`, the one that is nearest to a bearing; WAIT unless one is
 * less than `reach` radians from it. */
Direction maze_nearest_side(const Maze *maze, Cell cell, unsigned sides, double bearing,
                            double reach);

/* The bits of the sides that have a neighbour. */
unsigned maze_inner_sides(const Maze *maze, Cell cell);

/* The side of a cell on which the maze ends, that is nearest to a bearing; WAIT if there is
 * none. */
Direction maze_outer_side(const Maze *maze, Cell cell, double bearing);

#endif
