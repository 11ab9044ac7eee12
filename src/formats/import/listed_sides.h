/* For files that give the four sides of every cell, and so give each inner wall twice. */
#ifndef FORMATS_IMPORT_LISTED_SIDES_H
#define FORMATS_IMPORT_LISTED_SIDES_H

#include "importer.h"

/* `listed` has the size of `maze`, and keeps each cell's open sides as the file gave them, those in
 * the outer wall too. This adds a cell to both. It returns false if a neighbour that was added
 * before disagrees about their wall. */
bool listed_add(Maze *listed, Maze *maze, Cell cell, unsigned open);
bool listed_has(const Maze *listed, Cell cell);
Gaps listed_gaps(const Maze *listed);
/* Whether it has several gaps, and all towards the south or the east. */
bool listed_is_cut_short(const Maze *listed);

#define WALLS_DISAGREE "this cell's walls disagree with its neighbour's"

#endif
