/* A point of a plane. In a picture, the middle of the first pixel is 0.5, 0.5. */
#ifndef MAZEPLAY_BASE_POINT_H
#define MAZEPLAY_BASE_POINT_H

#include <math.h>

typedef struct {
    double x, y;
} Point;

static inline double point_distance(Point a, Point b) {
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/* That share of the way from `a` to `b`. */
static inline Point point_between(Point a, Point b, double share) {
    return (Point){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share};
}

#endif
