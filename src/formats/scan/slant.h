/* Corrects a page that is rotated or photographed at an angle. */
#ifndef FORMATS_SCAN_SLANT_H
#define FORMATS_SCAN_SLANT_H

#include "wall_image.h"

/* Finds the slant at which the edges of the walls line up best. Unless the page is already
 * straight, it also makes the straightened image `straight`, which the caller frees. */
bool slant_find(const WallImage *image, Slant *slant, Plane *straight, Error *error);

/* These convert points between the picture and the straightened page. */
Point slant_to_page(const Slant *slant, Point at);
Point slant_to_picture(const Slant *slant, Point at);

#endif
