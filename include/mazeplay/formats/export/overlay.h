/* The answer on the picture that the maze came from. */
#ifndef MAZEPLAY_FORMATS_EXPORT_OVERLAY_H
#define MAZEPLAY_FORMATS_EXPORT_OVERLAY_H

#include <mazeplay/formats/export.h>
#include <mazeplay/formats/scan.h>

/* Paints the figure's ends and any route onto the photo, and writes that as PNG. */
bool write_overlay(FILE *out, RgbImage *photo, const Placement *placement,
                   const MazeDocument *figure, Error *error);

#endif
