/* The answer on the picture that the maze came from. */
#ifndef MAZEPLAY_WRITE_OVERLAY_H
#define MAZEPLAY_WRITE_OVERLAY_H

#include <mazeplay/scan.h>
#include <mazeplay/write.h>

/* Paints the figure's ends and any route onto the photo, and writes that as PNG. */
bool write_overlay(FILE *out, Photo *photo, const Placement *placement, const Figure *figure,
                   Error *error);

#endif
