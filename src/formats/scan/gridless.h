/* A maze with no grid: its floor, its ends, and tiles that keep its passages. */
#ifndef FORMATS_SCAN_GRIDLESS_H
#define FORMATS_SCAN_GRIDLESS_H

#include "wall_image.h"

#include <math.h>

/* In squares of the ground. */
typedef struct {
    FloorMap floor_map;
    double corridor;
    Blobs parts;            /* the parts that walls shut off from each other */
    uint32_t opening_count; /* where a large part is open to the outside */
    Point openings[2];
} Gridless;

/* The caller frees the site, also after a failure. */
bool gridless_find_floor(const WallImage *image, Gridless *gridless, Error *error);
void gridless_free(Gridless *gridless);
/* NULL where there is no floor. */
const Blob *gridless_part_at(const Gridless *gridless, Point at);

/* The tiles of the parts that hold the placement's ends. Fills in the maze and the middles. */
bool gridless_to_tiles(const Gridless *gridless, ScanResult *result, Error *error);
/* Of those tiles. It shuts no passage. */
void seal_corners(Maze *maze);
/* All of the above, with the ends between. */
bool fit_no_grid(const RgbImage *photo, const WallImage *image, const Ends *ends,
                 ScanResult *result, Error *error);

static inline Place floor_square(const FloorMap *floor_map, Point at) {
    return (Place){(int)floor((at.x - floor_map->left) / floor_map->scale),
                   (int)floor((at.y - floor_map->top) / floor_map->scale), 0};
}

/* The middle of a pixel in the middle of a square. */
static inline Point floor_point(const FloorMap *floor_map, int x, int y) {
    const int half = floor_map->scale / 2;
    return (Point){floor_map->left + x * floor_map->scale + half + 0.5,
                   floor_map->top + y * floor_map->scale + half + 0.5};
}

/* In pixels; 0 where one may not go. */
static inline double floor_clearance(const FloorMap *floor_map, Point at) {
    const Place square = floor_square(floor_map, at);
    return (double)plane_get(&floor_map->clearance, square.x, square.y) * floor_map->scale /
           DISTANCE_UNIT;
}

/* The pixels of a straight line, by steps north, east, south and west. */
typedef struct {
    Place at, to;
    int across, down, error;
} LineWalk;

LineWalk line_walk_start(Point from, Point to);
/* WAIT at the end. */
Direction line_walk_step(LineWalk *walk);
/* Whether one may go to every pixel of that line. */
bool floor_line_is_clear(const FloorMap *floor_map, Point from, Point to);
bool polyline_add(Polyline *line, Point at, Error *error);

#endif
