/* Encodes a looping GIF in memory. Each frame stores only the pixels that have changed. */
#ifndef MAZEPLAY_FORMATS_IMAGE_GIF_H
#define MAZEPLAY_FORMATS_IMAGE_GIF_H

#include <mazeplay/formats/image.h>

typedef struct Gif Gif;

enum { GIF_COLOURS = 31 };

/* The file is appended to `bytes` as frames are added. */
Gif *gif_open(int width, int height, const Rgb palette[GIF_COLOURS], Text *bytes, Error *error);
/* `pixels` index the palette, row by row. */
bool gif_add(Gif *gif, const uint8_t *pixels, int centiseconds, Error *error);
/* Finishes the file and frees the encoder. Pass false for `ok` after a failure, to keep its
 * error. */
bool gif_close(Gif *gif, bool ok, Error *error);

#endif
