/* The places and the cells in the JSON format. */
#ifndef FORMATS_IMPORT_JSON_CELLS_H
#define FORMATS_IMPORT_JSON_CELLS_H

#include "json.h"

#include <mazeplay/engine/maze/grid.h>

/* Reads [x, y] or [x, y, floor], which must not be solid. `what` names the cell in an error. */
bool json_read_place(JsonParser *parser, const Maze *maze, const char *what, Cell *cell);

/* Gives a new maze that is not square the shape and the passages of a list of cells. */
bool json_read_cells(const JsonParser *parser, Maze *maze);

#endif
