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
bool gridless_find_floor(const WallImage *tracing, Gridless *site, Error *error);
void gridless_free(Gridless *site);
/* NULL where there is no floor. */
const Blob *gridless_part_at(const Gridless *site, Point at);

/* The tiles of the parts that hold the placement's ends. Fills in the maze and the middles. */
bool gridless_to_tiles(const Gridless *site, ScanResult *finding, Error *error);
/* Of those tiles. It shuts no passage. */
void seal_corners(Maze *maze);
/* All of the above, with the ends between. */
bool fit_no_grid(const RgbImage *photo, const WallImage *tracing, const Ends *ends,
                 ScanResult *finding, Error *error);

static inline Place floor_square(const FloorMap *ground, Point at) {
    return (Place){(int)floor((at.x - ground->left) / ground->scale),
                   (int)floor((at.y - ground->top) / ground->scale), 0};
}

/* The middle of a pixel in the middle of a square. */
static inline Point floor_point(const FloorMap *ground, int x, int y) {
    const int half = ground->scale / 2;
    return (Point){ground->left + x * ground->scale + half + 0.5,
                   ground->top + y * ground->scale + half + 0.5};
}

/* In pixels; 0 where one may not go. */
static inline double floor_clearance(const FloorMap *ground, Point at) {
    const Place square = floor_square(ground, at);
    return (double)plane_get(&ground->clearance, square.x, square.y) * ground->scale / STEP;
}

/* The pixels of a straight line, by steps north, east, south and west. */
typedef struct {
    Place at, to;
    int across, down, error;
} LineWalk;

LineWalk line_walk_start(Point from, Point to);
/* WAIT at the end. */
Direction line_walk_step(LineWalk *stride);
/* Whether one may go to every pixel of that line. */
bool floor_line_is_clear(const FloorMap *ground, Point from, Point to);
bool polyline_add(Polyline *thread, Point at, Error *error);

#endif
