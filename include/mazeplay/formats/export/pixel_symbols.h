/* The symbols in cells, a pixel at a time, for PNG, PBM and GIF. `u` and `v` count half pixels from
 * the middle of a square that is `size` pixels wide. */
#ifndef MAZEPLAY_FORMATS_EXPORT_PIXEL_SYMBOLS_H
#define MAZEPLAY_FORMATS_EXPORT_PIXEL_SYMBOLS_H

#include <mazeplay/engine/maze/pieces.h>
#include <mazeplay/formats/image.h>

/* A pixel of the cell's start, goal or stairs; PAL_BACKGROUND outside the symbol. */
PaletteIndex cell_symbol_pixel(const Maze *maze, Cell cell, int u, int v, int size);
/* Returns `under` outside the symbol. */
PaletteIndex piece_symbol_pixel(const Piece *piece, int u, int v, int size, PaletteIndex under);

#endif
