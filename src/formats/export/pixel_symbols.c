#include "drawing.h"

#include <stdlib.h>
#include <string.h>

bool in_triangle(int u, int v, int size, Direction pointing) {
    const int ahead = pointing == NORTH ? -v : pointing == SOUTH ? v : pointing == EAST ? u : -u;
    const int aside = abs(pointing % 2 ? v : u), reach = size * 3 / 5;
    return ahead >= -reach && 2 * aside <= reach - ahead;
}

PaletteIndex feature_pixel(MapFeature feature, int u, int v, int size) {
    const int radius = size * 7 / 10, squared = u * u + v * v, limit = radius * radius;
    const bool ring = squared <= limit && (9 * squared >= 4 * limit || 9 * squared <= limit);
    switch (feature) {
    case MAP_START: return squared <= limit ? PAL_START : PAL_BACKGROUND;
    case MAP_GOAL:
    case MAP_START_ON_GOAL: return ring ? PAL_GOAL : PAL_BACKGROUND;
    case MAP_UP: return in_triangle(u, v, size, NORTH) ? PAL_STAIRS : PAL_BACKGROUND;
    case MAP_DOWN: return in_triangle(u, v, size, SOUTH) ? PAL_STAIRS : PAL_BACKGROUND;
    case MAP_UP_AND_DOWN: return abs(u) + abs(v) <= radius ? PAL_STAIRS : PAL_BACKGROUND;
    default: return PAL_BACKGROUND;
    }
}

PaletteIndex cell_symbol_pixel(const Maze *maze, Cell cell, int u, int v, int size) {
    return feature_pixel(cell_feature(maze, cell, NULL), u, v, size);
}

/* The letter or digit on a piece, in a font of 5 by 5. */
static bool in_letter(char letter, int u, int v, int size) {
    static const char letters[] = "ABCDMU123456789";
    static const uint8_t rows[][5] = {
        {0x0e, 0x11, 0x1f, 0x11, 0x11}, {0x1e, 0x11, 0x1e, 0x11, 0x1e},
        {0x0f, 0x10, 0x10, 0x10, 0x0f}, {0x1e, 0x11, 0x11, 0x11, 0x1e},
        {0x11, 0x1b, 0x15, 0x11, 0x11}, {0x11, 0x11, 0x11, 0x11, 0x0e},
        {0x04, 0x0c, 0x04, 0x04, 0x0e}, {0x1e, 0x01, 0x0e, 0x10, 0x1f},
        {0x1e, 0x01, 0x0e, 0x01, 0x1e}, {0x12, 0x12, 0x1f, 0x02, 0x02},
        {0x1f, 0x10, 0x1e, 0x01, 0x1e}, {0x0e, 0x10, 0x1e, 0x11, 0x0e},
        {0x1f, 0x01, 0x02, 0x04, 0x04}, {0x0e, 0x11, 0x0e, 0x11, 0x0e},
        {0x0e, 0x11, 0x0f, 0x01, 0x0e}};
    const char *found = strchr(letters, letter >= 'a' ? letter & ~0x20 : letter);
    const int dot = 2 * MAX(1, size / 12), x = u + 5 * dot / 2, y = v + 5 * dot / 2;
    return found && size >= 10 && x >= 0 && y >= 0 && x < 5 * dot && y < 5 * dot &&
           rows[found - letters][y / dot] >> (4 - x / dot) & 1;
}

/* `u` and `v` are from the middle of the key's round head. */
static bool in_key(int u, int v, int size) {
    const bool shaft = u > 0 && 8 * abs(v) <= size,
               bit = 10 * u >= 9 * size && v > 0 && 9 * v <= 4 * size;
    return 25 * (u * u + v * v) <= 9 * size * size || ((shaft || bit) && 5 * u <= 6 * size);
}

static bool in_shape(const Piece *piece, int u, int v, int size) {
    const int reach = size * 7 / 10, line = MAX(1, size / 8);
    const bool in_square = MAX(abs(u), abs(v)) <= reach;
    switch (piece->kind->shape) {
    case SHAPE_KEY: return in_key(u, v, size);
    case SHAPE_DOOR: return in_square;
    case SHAPE_GEM: return 5 * abs(u) + 4 * abs(v) <= 4 * reach;
    /* Hatched, so that it is not taken for a wall in black and white. */
    case SHAPE_ICE:
        return (u + v + 4 * size) / 2 % MAX(4, size / 4) == 1 && abs(u) < size - 1 &&
               abs(v) < size - 1;
    case SHAPE_BRIDGE: return abs(abs(v) - size * 6 / 10) <= line;
    case SHAPE_LEVER:
        return in_square && (v > reach - 2 * line || abs(2 * u + v - reach) <= 2 * line);
    case SHAPE_GATE:
        return in_square && (v < 2 * line - reach || abs(u) > reach - 2 * line ||
                             (!piece->id && MIN(abs(u), abs(v)) <= line));
    case SHAPE_CRACK: return in_square && abs(abs(u) - abs(v)) <= line;
    default: return 100 * (u * u + v * v) <= 64 * size * size;
    }
}

PaletteIndex piece_symbol_pixel(const Piece *piece, int u, int v, int size, PaletteIndex under) {
    static const PaletteIndex colours[SHAPES] = {
        [SHAPE_KEY] = PAL_KEY,         [SHAPE_DOOR] = PAL_KEY,    [SHAPE_GEM] = PAL_GEM,
        [SHAPE_MONSTER] = PAL_MONSTER, [SHAPE_ICE] = PAL_GEM,     [SHAPE_BRIDGE] = PAL_KEY,
        [SHAPE_PORTAL] = PAL_STAIRS,   [SHAPE_LEVER] = PAL_START, [SHAPE_GATE] = PAL_START,
        [SHAPE_CRACK] = PAL_KEY};
    const PieceShape shape = piece->kind->shape;
    if (shape == SHAPE_KEY) u += size / 3;
    if (!in_shape(piece, u, v, size) || (shape == SHAPE_ICE && under != PAL_BACKGROUND))
        return under;
    return shape_has_letter(shape) && in_letter(piece_letter(piece), u, v, size) ? PAL_BACKGROUND
                                                                                 : colours[shape];
}
