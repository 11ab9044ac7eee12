/* Encodes a looping GIF in memory. Each frame stores only the pixels that have changed, with
 * a palette of its own. */
#ifndef MAZEPLAY_FORMATS_IMAGE_GIF_H
#define MAZEPLAY_FORMATS_IMAGE_GIF_H

#include <mazeplay/formats/image.h>

typedef struct Gif Gif;

/* The file is appended to `bytes` as frames are added. */
Gif *gif_open(int width, int height, Text *bytes, Error *error);
/* `pixels` are 0xRRGGBB, row by row. Their top byte is ignored. */
bool gif_add(Gif *gif, const uint32_t *pixels, int centiseconds, Error *error);
/* Finishes the file and frees the encoder. Pass false for `ok` after a failure, to keep its
 * error. */
bool gif_close(Gif *gif, bool ok, Error *error);

#endif
