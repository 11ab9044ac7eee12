/* An animated GIF that loops, made in memory. Only what changes from frame to frame is stored. */
#ifndef MAZEPLAY_FORMATS_IMAGE_GIF_H
#define MAZEPLAY_FORMATS_IMAGE_GIF_H

#include <mazeplay/formats/image.h>

typedef struct Gif Gif;

enum { GIF_COLOURS = 31 };

/* It grows at the end of `bytes`. */
Gif *gif_open(int width, int height, const Rgb palette[GIF_COLOURS], Text *bytes, Error *error);
/* `pixels` index the palette, row by row. */
bool gif_add(Gif *gif, const uint8_t *pixels, int centiseconds, Error *error);
/* Ends it if `ok`, and frees it. */
bool gif_close(Gif *gif, bool ok, Error *error);

#endif
