/* The picture of the tiles that every map in the tmx format uses. It lies beside the map, as
 * TILESET_FILE. */
#ifndef MAZEPLAY_FORMATS_EXPORT_TILESET_H
#define MAZEPLAY_FORMATS_EXPORT_TILESET_H

#include <mazeplay/engine/maze/pieces.h>

#define TILESET_FILE "mazeplay-tiles.png"

/* People repaint the picture, and keep it. So no tile may ever move, and new ones go at the end. */
enum { TILE_SIZE = 32, TILESET_COLUMNS = 8, TILESET_ROWS = 5 };
enum {
    TILE_FLOOR,
    TILE_WALL,
    TILE_START,
    TILE_GOAL,
    TILE_STAIRS_UP,
    TILE_STAIRS_DOWN,
    TILE_STAIRS_BOTH,
    FIRST_PIECE_TILE = TILESET_COLUMNS
};

int tile_of_piece(const Piece *piece);
/* Appends the picture as a PNG. */
bool tileset_write(Text *png, Error *error);

#endif
