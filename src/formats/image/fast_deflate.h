/* A zlib stream for pixels, made in a third of the time that zlib's fastest level takes, and about
 * half as long again. That suits a terminal on the same machine, which gets 60 frames a second. */
#ifndef FORMATS_IMAGE_FAST_DEFLATE_H
#define FORMATS_IMAGE_FAST_DEFLATE_H

#include <mazeplay/formats/image/inline.h>

static inline size_t fast_deflate_bound(PixelArea area) {
    return 4 * (size_t)area.width * (size_t)area.height + 16;
}

/* `rgb` holds the same pixels, three bytes each. Returns how many bytes it has put in `out`. */
size_t fast_deflate(PixelArea area, const uint8_t *rgb, uint8_t *out);

#endif
