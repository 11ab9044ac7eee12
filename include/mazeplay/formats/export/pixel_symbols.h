/* What stands in a cell, in pixels. `u` and `v` are half pixels from the middle of a square that is
 * `size` pixels wide. */
#ifndef MAZEPLAY_FORMATS_EXPORT_PIXEL_SYMBOLS_H
#define MAZEPLAY_FORMATS_EXPORT_PIXEL_SYMBOLS_H

#include <mazeplay/engine/maze/pieces.h>
#include <mazeplay/formats/image.h>

/* Of the start, a goal or stairs; PAL_BACKGROUND where there is none. */
PaletteIndex cell_symbol_pixel(const Maze *maze, Cell cell, int u, int v, int size);
PaletteIndex piece_symbol_pixel(const Piece *piece, int u, int v, int size, PaletteIndex under);

#endif
