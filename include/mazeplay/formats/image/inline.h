/* Encodes an image as the control sequences that make a terminal show it at the cursor. */
#ifndef MAZEPLAY_FORMATS_IMAGE_INLINE_H
#define MAZEPLAY_FORMATS_IMAGE_INLINE_H

#include <mazeplay/base.h>

/* A rectangle of pixels that is not empty. Each is 0xRRGGBB, and its top byte is ignored. */
typedef struct {
    const uint32_t *pixels;
    int width, height;
    int stride; /* pixels from one row to the next */
} PixelArea;

typedef struct {
    int width, height; /* on the screen; at least those of the area, which is stretched */
    int colours;       /* how many colour registers may be used */
    bool compact;      /* for a slow link: smoothed edges get fewer colours */
} SixelOptions;

/* Both append to `out`. */

/* Every pixel of the rectangle is painted, and none below it. */
bool encode_sixel(Text *out, PixelArea area, SixelOptions options, Error *error);
/* kitty's graphics protocol. `keys` say how the image is placed, such as "i=7,z=1". The terminal is
 * asked not to reply. `compact` is as for sixels, and without it every pixel is exact. */
bool encode_kitty(Text *out, PixelArea area, const char *keys, bool compact, Error *error);

#endif
