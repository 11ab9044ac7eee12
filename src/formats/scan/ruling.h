/* The thin lines that part the tiles of a board. */
#ifndef FORMATS_SCAN_RULING_H
#define FORMATS_SCAN_RULING_H

#include "plane.h"

/* Makes a copy without them. The caller frees its pixels, also after a failure. */
bool photo_without_ruling(const RgbImage *photo, RgbImage *copy, Error *error);

#endif
