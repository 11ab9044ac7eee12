/* A maze with no grid: its floor, its ends, and tiles that keep its passages. */
#ifndef FORMATS_SCAN_GRIDLESS_H
#define FORMATS_SCAN_GRIDLESS_H

#include "clues.h"
#include "wall_image.h"

#include <math.h>

/* The floor keeps this far from the walls, in corridor widths, so that a crack in a wall is no
 * passage. */
#define USUAL_MARGIN 0.09

/* The floor of a maze with no grid. Places are in pixels, and all else in squares of the floor map.
 */
typedef struct {
    FloorMap floor_map;
    Plane clearance; /* as in the floor map, but also where there is no floor */
    Plane outside;   /* OUTSIDE or PAPER */
    double corridor;
    int margin;            /* the clearance that floor exceeds */
    Blobs parts;           /* the connected parts of the floor */
    double *shares;        /* the fraction of all corridors that each part has */
    const Blob *main;      /* the part with the largest share */
    Places openings;       /* where a large part is open to the outside */
    Places cracks;         /* the same, where the gap is too narrow to be sure of */
    bool has_dead_opening; /* one that leads only into a small part, or a dent in the outline */
} Gridless;

/* Uses the usual margin. The caller calls gridless_free, also after a failure. */
bool gridless_find_floor(const WallImage *image, Gridless *gridless, Error *error);
void gridless_free(Gridless *gridless);
/* Finds the floor map, the parts and the openings for a margin in corridor widths. */
bool gridless_split_floor(Gridless *gridless, double margin, Error *error);
/* Lists the middles of the blobs of one value that are from `shortest` to `longest` squares long,
 * in a plane of the floor map's size. */
bool gridless_list_places(const Gridless *gridless, const Plane *plane, uint8_t value,
                          double shortest, double longest, Places *places, Error *error);
/* Returns the part of the floor at a point, or NULL if there is no floor there. */
const Blob *gridless_part_at(const Gridless *gridless, Point at);
static inline double gridless_share(const Gridless *gridless, const Blob *part) {
    return gridless->shares[part - gridless->parts.list];
}

/* Counts the blobs of 0 that are at least `min` long, but for the one around all the others. */
bool count_islands(const Plane *plane, double min, size_t *count, Error *error);

/* Finds the ends as ends_choose does. */
bool gridless_find_ends(const Reduction *reduction, const WallImage *image,
                        const Gridless *gridless, const Ends *given, ScanResult *result,
                        Error *error);
/* Tiles the parts that hold the placement's two ends, and fills in the maze and the centres. */
bool gridless_to_tiles(const Gridless *gridless, ScanResult *result, Error *error);

/* A corridor is from 10 to 20 squares wide, unless it has fewer pixels than that. */
static inline int floor_scale(double corridor) {
    return (int)fmax(1, corridor / 10);
}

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
