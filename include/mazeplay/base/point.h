/* A point in two dimensions. In an image, the centre of the first pixel is 0.5, 0.5. */
#ifndef MAZEPLAY_BASE_POINT_H
#define MAZEPLAY_BASE_POINT_H

#include <math.h>

typedef struct {
    double x, y;
} Point;

static inline double point_distance(Point a, Point b) {
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/* Interpolates linearly from `a`, at a share of 0, to `b`, at 1. */
static inline Point point_between(Point a, Point b, double share) {
    return (Point){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share};
}

#endif
