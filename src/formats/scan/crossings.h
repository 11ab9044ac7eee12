/* Finds what a route crosses in the picture. A route is a line of at least one point. */
#ifndef FORMATS_SCAN_CROSSINGS_H
#define FORMATS_SCAN_CROSSINGS_H

#include "wall_image.h"

/* What lies across the whole width of a corridor. */
typedef struct {
    bool wall;
    bool colour; /* a wall, or a line of another colour */
} Barriers;

bool find_barriers(const WallImage *image, const Polyline *line, Barriers *barriers, Error *error);
/* A line that is too faint to count as a wall, but has at least that darkness. The route has to
 * keep to the middle of the corridors. */
bool crosses_faint_line(const WallImage *image, const Polyline *line, double darkness,
                        bool on_grid);
/* A dark area that was taken for a shadow. */
bool crosses_darkness(const RgbImage *photo, const WallImage *image, const Polyline *line);

#endif
