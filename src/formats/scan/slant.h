/* A page that lies askew. */
#ifndef FORMATS_SCAN_SLANT_H
#define FORMATS_SCAN_SLANT_H

#include "wall_image.h"

/* Finds the slant under which the edges of the walls line up best. Unless that is none, it makes
 * `straight`, which the caller frees. */
bool slant_find(const WallImage *image, Slant *slant, Plane *straight, Error *error);

/* Between the picture and the straightened page. */
Point slant_to_page(const Slant *slant, Point at);
Point slant_to_picture(const Slant *slant, Point at);

#endif
