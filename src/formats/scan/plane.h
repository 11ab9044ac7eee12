/* Images with one byte per pixel, and their connected components (blobs). */
#ifndef FORMATS_SCAN_PLANE_H
#define FORMATS_SCAN_PLANE_H

#include <mazeplay/formats/scan.h>

/* The classes of pixel. A SIGN has the colour of the walls but is no part of the maze. A saturated
 * colour is FIRST_HUE plus its twelfth of the colour wheel. */
enum { PAPER, SIGN, FAINT, OUTSIDE, WALL, FIRST_HUE, HUES = 12, LAST_HUE = FIRST_HUE + HUES - 1 };

/* Every pixel starts as PAPER. */
bool plane_init(Plane *plane, int width, int height, Error *error);
bool plane_copy(const Plane *plane, Plane *copy, Error *error);
void plane_free(Plane *plane);

static inline size_t plane_area(const Plane *plane) {
    return (size_t)plane->width * (size_t)plane->height;
}

static inline uint8_t *plane_row(const Plane *plane, int y) {
    return plane->pixels + (size_t)y * (size_t)plane->width;
}

/* Returns PAPER beyond the edge. */
static inline uint8_t plane_get(const Plane *plane, int x, int y) {
    return x >= 0 && y >= 0 && x < plane->width && y < plane->height ? plane_row(plane, y)[x]
                                                                     : PAPER;
}

static inline uint8_t plane_at(const Plane *plane, Point at) {
    return plane_get(plane, (int)floor(at.x), (int)floor(at.y));
}

/* plane_get with `at` as the coordinate on `axis`, so that the same code serves x (0) and y (1). */
static inline uint8_t plane_along(const Plane *plane, int axis, int at, int other) {
    return axis ? plane_get(plane, other, at) : plane_get(plane, at, other);
}

static inline bool borders_outside(const Plane *plane, int x, int y) {
    return plane_get(plane, x - 1, y) == OUTSIDE || plane_get(plane, x + 1, y) == OUTSIDE ||
           plane_get(plane, x, y - 1) == OUTSIDE || plane_get(plane, x, y + 1) == OUTSIDE;
}

/* Lowers each byte to DISTANCE_UNIT times its approximate distance from the nearest 0. */
enum { DISTANCE_UNIT = 3, MAX_DISTANCE = 255 };
void plane_distance_transform(Plane *plane);

/* For medians and other quantiles. */
void sort_ints(int *numbers, int count);

/* A rectangle of pixels, indexed by axis. `to` is exclusive. */
typedef struct {
    int from[2], to[2];
} PixelBox;

static inline int box_span(PixelBox box, int axis) {
    return box.to[axis] - box.from[axis];
}

static inline int box_longer(PixelBox box) {
    return MAX(box_span(box, 0), box_span(box, 1));
}

static inline Point box_centre(PixelBox box) {
    return (Point){(box.from[0] + box.to[0]) / 2.0, (box.from[1] + box.to[1]) / 2.0};
}

static inline bool box_touches_edge(PixelBox box, const Plane *plane) {
    return !box.from[0] || !box.from[1] || box.to[0] == plane->width || box.to[1] == plane->height;
}

PixelBox box_join(PixelBox a, PixelBox b);
/* Whether they overlap, or are less than `gap` apart. */
bool boxes_are_close(PixelBox a, PixelBox b, double gap);

/* A connected set of pixels. */
typedef struct {
    PixelBox box;
    uint32_t area, perimeter, run_count;
    double x_sum, y_sum;
    uint8_t value; /* its first pixel's value, and the value that blobs_paint writes */
    bool has_hole;
} Blob;

/* Consecutive pixels of one row. `to` is exclusive. */
typedef struct {
    int y, from, to;
} PixelRun;

typedef struct {
    Blob *list; /* in reading order */
    size_t count;
    PixelRun *runs;   /* also in reading order */
    uint32_t *owners; /* the index of each run's blob */
    size_t run_count;
} Blobs;

/* blobs_find finds the blobs of the pixels with values from `low` to `high`. Those values form a
 * wheel, as hues do, and two pixels connect only if their values are equal or adjacent on it. To
 * bound its memory it rejects a plane that is all noise. The caller frees the blobs, also after a
 * failure. */
typedef enum { BY_SIDES, BY_CORNERS } Connectivity;
bool blobs_find(const Plane *plane, uint8_t low, uint8_t high, Connectivity connectivity,
                Blobs *blobs, Error *error);
void blobs_paint(const Blobs *blobs, Plane *plane);
/* Returns NULL if there are no blobs. */
const Blob *blobs_largest(const Blobs *blobs);
/* Returns the blob that contains a pixel, or NULL. */
Blob *blobs_at(const Blobs *blobs, int x, int y);
/* Returns the centre of the blob's pixel that is nearest to its centroid. */
Point blob_centre_pixel(const Blobs *blobs, const Blob *blob);
void blobs_free(Blobs *blobs);

#endif
