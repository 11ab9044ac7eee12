/* A point in two dimensions. In an image, the centre of the first pixel is 0.5, 0.5. */
#ifndef MAZEPLAY_BASE_POINT_H
#define MAZEPLAY_BASE_POINT_H

#include <math.h>
#include <stdbool.h>

#define FULL_TURN 6.283185307179586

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

static inline bool point_in_box(Point point, Point low, Point high) {
    return point.x >= low.x && point.x <= high.x && point.y >= low.y && point.y <= high.y;
}

/* A bearing is in radians, clockwise from straight up. */
static inline double point_bearing(Point from, Point to) {
    return atan2(to.x - from.x, from.y - to.y);
}

static inline Point point_towards(Point from, double bearing, double distance) {
    return (Point){from.x + distance * sin(bearing), from.y - distance * cos(bearing)};
}

/* The nearest of eight arrows, in UTF-8. The bearing is at least -FULL_TURN. */
static inline const char *bearing_arrow(double bearing) {
    static const char *const arrows[] = {"↑", "↗", "→", "↘", "↓", "↙", "←", "↖"};
    return arrows[(lround(8 * bearing / FULL_TURN) + 8) % 8];
}

/* The shorter turn from one bearing to another, which is positive if it is clockwise. */
static inline double turn_between(double from, double to) {
    return remainder(to - from, FULL_TURN);
}

#endif
