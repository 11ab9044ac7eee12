/* Checks the route of a maze that was read against the pixels that it was read from. */
#ifndef FORMATS_SCAN_ROUTE_CHECK_H
#define FORMATS_SCAN_ROUTE_CHECK_H

#include "wall_image.h"

typedef struct {
    bool crosses_wall;
    bool crosses_line;      /* one too faint to count as a wall, or of another colour */
    bool follows_outline;   /* it keeps to the rim of the maze, or to open spaces */
    bool is_exposed;        /* much of it has no wall between it and the outside */
    bool ends_by_pale_line; /* so an opening may be only where a part of the maze was lost */
    bool is_short;          /* beside the size of the maze */
} RouteFaults;

/* On a grid each wall that was missed makes a loop. With no grid the end of a wall can be lost
 * without one. Where none can be missing, a faint line across the route is a crease or a watermark.
 */
static inline bool may_lack_walls(const ScanResult *result, bool has_loops) {
    return has_loops || has_no_grid(&result->placement);
}

bool route_check(const RgbImage *photo, const WallImage *image, const ScanResult *result,
                 const Route *route, bool has_loops, RouteFaults *faults, Error *error);

#endif
