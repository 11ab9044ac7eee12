/* Planes of bytes, and the blots on them. */
#ifndef FORMATS_SCAN_PLANE_H
#define FORMATS_SCAN_PLANE_H

#include <mazeplay/formats/scan.h>

/* What a pixel is. A strong colour is FIRST_HUE plus its twelfth of the colour wheel. */
enum { PAPER, FAINT, OUTSIDE, WALL, FIRST_HUE, HUES = 12, LAST_HUE = FIRST_HUE + HUES - 1 };

/* All PAPER. */
bool plane_init(Plane *plane, int width, int height, Error *error);
void plane_free(Plane *plane);

static inline size_t plane_area(const Plane *plane) {
    return (size_t)plane->width * (size_t)plane->height;
}

static inline uint8_t *plane_row(const Plane *plane, int y) {
    return plane->pixels + (size_t)y * (size_t)plane->width;
}

/* PAPER beyond the edge. */
static inline uint8_t plane_get(const Plane *plane, int x, int y) {
    return x >= 0 && y >= 0 && x < plane->width && y < plane->height ? plane_row(plane, y)[x]
                                                                     : PAPER;
}

/* Axis 0 is x and axis 1 is y, so that one text serves both. */
static inline uint8_t plane_along(const Plane *plane, int axis, int at, int other) {
    return axis ? plane_get(plane, other, at) : plane_get(plane, at, other);
}

static inline bool borders_outside(const Plane *plane, int x, int y) {
    return plane_get(plane, x - 1, y) == OUTSIDE || plane_get(plane, x + 1, y) == OUTSIDE ||
           plane_get(plane, x, y - 1) == OUTSIDE || plane_get(plane, x, y + 1) == OUTSIDE;
}

/* Makes each byte three times its distance from the nearest 0, or what it was if that is less. */
enum { DISTANCE_UNIT = 3, MAX_DISTANCE = 255 };
void plane_distance_transform(Plane *plane);

/* `to` is just past it. */
typedef struct {
    int from[2], to[2];
} PixelBox;

static inline int box_span(PixelBox box, int axis) {
    return box.to[axis] - box.from[axis];
}

static inline int box_longer(PixelBox box) {
    return MAX(box_span(box, 0), box_span(box, 1));
}

PixelBox box_join(PixelBox a, PixelBox b);

/* Pixels that touch. */
typedef struct {
    PixelBox box;
    uint32_t area, run_count;
    double x_sum, y_sum;
    uint8_t value; /* of its first pixel, and what blobs_paint paints */
    bool has_hole; /* it has a hole */
} Blob;

/* A piece of a row. */
typedef struct {
    int y, from, to;
} PixelRun;

typedef struct {
    Blob *list; /* in reading order */
    size_t count;
    PixelRun *runs;   /* likewise */
    uint32_t *owners; /* the blot of each */
    size_t run_count;
} Blobs;

/* Of the pixels from `low` to `high`, where values that are not next to each other on that wheel
 * part two blots. Refuses a plane that is all grain, to bound its memory. The caller frees the
 * blots, also after a failure. */
typedef enum { BY_SIDES, BY_CORNERS } Connectivity;
bool blobs_find(const Plane *plane, uint8_t low, uint8_t high, Connectivity connectivity,
                Blobs *blobs, Error *error);
void blobs_paint(const Blobs *blobs, Plane *plane);
/* NULL if there is none. */
const Blob *blobs_largest(const Blobs *blobs);
/* The blot that holds a pixel, or NULL. */
Blob *blobs_at(const Blobs *blobs, int x, int y);
/* The middle of the pixel of a blot that is nearest to its centre. */
Point blob_centre_pixel(const Blobs *blobs, const Blob *blob);
void blobs_free(Blobs *blobs);

#endif
