/* Whether a picture has dark walls on a light ground, or the reverse. */
#ifndef FORMATS_SCAN_POLARITY_H
#define FORMATS_SCAN_POLARITY_H

#include "plane.h"

/* This is only a guess. */
bool walls_look_light(const RgbImage *photo);

#endif
