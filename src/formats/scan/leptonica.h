/* The grey morphology of Leptonica, which is loaded on first use. */
#ifndef FORMATS_SCAN_LEPTONICA_H
#define FORMATS_SCAN_LEPTONICA_H

#include "plane.h"

/* Replaces each pixel with the brightest within `dilation` pixels, and then with the darkest within
 * `erosion`. With equal radii that is a closing, which removes all dark things up to twice as wide
 * and leaves the edges of larger ones in place. */
bool plane_dilate_and_erode(Plane *plane, int dilation, int erosion, Error *error);

#endif
