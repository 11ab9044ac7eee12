/* The convex hull of some blobs, as the stretch that it covers of each row. */
#ifndef FORMATS_SCAN_HULL_H
#define FORMATS_SCAN_HULL_H

#include "plane.h"

typedef struct {
    int *from, *to; /* `to` is exclusive, and not above `from` in a row that the hull misses */
    int height;
} Hull;

/* Takes the blobs whose value is WALL. `hull` is {0} or an earlier hull, and the caller frees it,
 * also after a failure. */
bool hull_of_walls(const Blobs *blobs, int height, Hull *hull, Error *error);
/* Whether a run reaches to within about `distance` of the hull, or with 0 into it. */
bool hull_is_near(const Hull *hull, PixelRun run, int distance);

static inline bool hull_contains(const Hull *hull, Point at) {
    const int x = (int)floor(at.x);
    return hull_is_near(hull, (PixelRun){(int)floor(at.y), x, x + 1}, 0);
}

void hull_free(Hull *hull);

#endif
