/* A maze with no grid: its floor, its ends, and tiles that keep its passages. */
#ifndef FORMATS_SCAN_GRIDLESS_H
#define FORMATS_SCAN_GRIDLESS_H

#include "wall_image.h"

#include <math.h>

/* The floor of a maze with no grid. `corridor` and `parts` are measured in squares of the floor
 * map, and `openings` in pixels. */
typedef struct {
    FloorMap floor_map;
    double corridor;
    Blobs parts;            /* the connected parts of the floor */
    uint32_t opening_count; /* places where a large part is open to the outside */
    Point openings[2];
} Gridless;

/* The caller frees the floor map and the parts, also after a failure. */
bool gridless_find_floor(const WallImage *image, Gridless *gridless, Error *error);
/* Returns the part of the floor at a point, or NULL if there is no floor there. */
const Blob *gridless_part_at(const Gridless *gridless, Point at);

/* Tiles the parts that hold the placement's two ends, and fills in the maze and the centres. */
bool gridless_to_tiles(const Gridless *gridless, ScanResult *result, Error *error);
/* Runs every step for a maze with no grid: finds the floor, then the ends, then the tiles. */
bool fit_no_grid(const RgbImage *photo, const WallImage *image, const Ends *ends,
                 ScanResult *result, Error *error);

static inline Place floor_square(const FloorMap *floor_map, Point at) {
    return (Place){(int)floor((at.x - floor_map->left) / floor_map->scale),
                   (int)floor((at.y - floor_map->top) / floor_map->scale), 0};
}

/* Returns the centre of the middle pixel of a square. */
static inline Point floor_point(const FloorMap *floor_map, int x, int y) {
    const int half = floor_map->scale / 2;
    return (Point){floor_map->left + x * floor_map->scale + half + 0.5,
                   floor_map->top + y * floor_map->scale + half + 0.5};
}

/* Returns the distance to the nearest wall in pixels, or 0 if the point is not walkable. */
static inline double floor_clearance(const FloorMap *floor_map, Point at) {
    const Place square = floor_square(floor_map, at);
    return (double)plane_get(&floor_map->clearance, square.x, square.y) * floor_map->scale /
           DISTANCE_UNIT;
}

/* Whether every pixel of a straight line is walkable. */
bool floor_line_is_clear(const FloorMap *floor_map, Point from, Point to);
bool polyline_add(Polyline *line, Point at, Error *error);

#endif
