/* Tells arrows and triangles from other signs. */
#ifndef FORMATS_SCAN_ARROW_SHAPE_H
#define FORMATS_SCAN_ARROW_SHAPE_H

#include "plane.h"

/* One or more blobs that lie close together, since the head of an arrow may not touch its shaft. */
typedef struct {
    PixelBox box;
    uint8_t low, high; /* the classes of its pixels */
} Sign;

typedef enum { NO_ARROW, LIES_ALONG, POINTS_FORWARDS, POINTS_BACKWARDS } SignShape;

/* Judges a sign against a bearing. */
SignShape sign_shape(const Plane *plane, Sign sign, double bearing);

#endif
