/* What stands in a cell, in pixels. `u` and `v` are half pixels from the middle of a square that is
 * `size` pixels wide. */
#ifndef MAZEPLAY_FORMATS_EXPORT_STAMPS_H
#define MAZEPLAY_FORMATS_EXPORT_STAMPS_H

#include <mazeplay/engine/maze/pieces.h>
#include <mazeplay/formats/image.h>

/* Of the start, a goal or stairs; INK_PAPER where there is none. */
Ink cell_ink(const Maze *maze, Cell cell, int u, int v, int size);
Ink piece_ink(const Piece *piece, int u, int v, int size, Ink under);

#endif
