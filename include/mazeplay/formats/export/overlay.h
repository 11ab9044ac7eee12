/* Draws the solution over the image that a maze was read from. */
#ifndef MAZEPLAY_FORMATS_EXPORT_OVERLAY_H
#define MAZEPLAY_FORMATS_EXPORT_OVERLAY_H

#include <mazeplay/formats/export.h>
#include <mazeplay/formats/scan.h>

/* Paints the start, the goals and any route onto `image`, and writes that as PNG. */
bool write_overlay(FILE *out, RgbImage *image, const Placement *placement, const MazeDocument *doc,
                   Error *error);

#endif
