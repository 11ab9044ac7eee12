/* Maps the points of a picture to the cells of its maze. */
#ifndef FORMATS_SCAN_PLACEMENT_H
#define FORMATS_SCAN_PLACEMENT_H

#include <mazeplay/formats/scan.h>

/* Returns the cell that a point lies in, or NO_CELL if it is outside the grid. */
Cell placement_cell(const Placement *placement, const Maze *maze, Point at);

#endif
