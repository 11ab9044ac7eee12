/* From the points of a picture to the cells of its maze. */
#ifndef FORMATS_SCAN_PLACEMENT_H
#define FORMATS_SCAN_PLACEMENT_H

#include <mazeplay/formats/scan.h>

/* The cell that a point lies in; NO_CELL beyond the lattice. */
Cell placement_cell(const Placement *placement, const Maze *maze, Point at);

#endif
