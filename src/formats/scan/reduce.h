/* A smaller copy of a part of a photo. It is quicker to read than the whole, and has less grain. */
#ifndef FORMATS_SCAN_REDUCE_H
#define FORMATS_SCAN_REDUCE_H

#include "plane.h"

/* Makes each square of `scale` pixels in a box one pixel, of their mean colour. The caller frees
 * the pixels. */
bool photo_reduce(const RgbImage *photo, PixelBox box, int scale, RgbImage *reduced, Error *error);

typedef struct {
    RgbImage photo;
    PixelBox box; /* in the original */
    int scale;
} Reduction;

static inline Point point_to_original(const Reduction *reduction, Point at) {
    return (Point){at.x * reduction->scale + reduction->box.from[0],
                   at.y * reduction->scale + reduction->box.from[1]};
}

/* Returns the centre of a pixel of the original, in the copy. */
static inline Point point_from_original(const Reduction *reduction, Place pixel) {
    return (Point){(pixel.x + 0.5 - reduction->box.from[0]) / reduction->scale,
                   (pixel.y + 0.5 - reduction->box.from[1]) / reduction->scale};
}

void placement_to_original(const Reduction *reduction, const Maze *maze, Placement *placement);

#endif
