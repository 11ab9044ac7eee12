/* Decides which coloured pixels belong to marks, routes and pictures, and not to the walls. */
#ifndef FORMATS_SCAN_INK_COLOURS_H
#define FORMATS_SCAN_INK_COLOURS_H

#include "ink.h"

/* Replaces the darkness of those pixels with their hue. `classes` are those of palette_class. Tints
 * count where they form solid patches, unless those are more than `max_patches`. With 0, only
 * strong hues count. */
bool ink_add_colours(Ink *ink, const Plane *classes, size_t max_patches, Error *error);

#endif
