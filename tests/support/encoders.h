/* Encodes test images as other programs would. The caller frees each result. */
#ifndef TESTS_ENCODERS_H
#define TESTS_ENCODERS_H

#include "paint.h"

typedef struct {
    int quality;
    enum { JPEG_COLOUR, JPEG_GREY, JPEG_CMYK } colour_space;
    bool progressive;
    int orientation; /* EXIF orientation to store it in, from 1 to 8; 0 for none */
} JpegOptions;
Text as_jpeg(const RgbImage *image, JpegOptions jpeg);

/* The pixels as they are stored under that EXIF orientation: mirrored, rotated or both. */
RgbImage image_with_orientation(const RgbImage *image, int orientation);

typedef struct {
    bool lossless, transparent; /* with `transparent`, white is */
    bool animated;              /* a second frame follows, which is black */
    int orientation;
} WebpOptions;
Text as_webp(const RgbImage *image, WebpOptions webp);

Text as_png(const RgbImage *image);
RgbImage rgb_of_png(const Text *file);

/* These two round the colours to a palette that includes black and white. With `transparent`, white
 * is transparent in the GIF. */
Text as_gif(const RgbImage *image, bool interlaced, bool transparent);

typedef struct {
    int header; /* its size: 12, 40 or 124 */
    int depth;
    bool top_down, packed; /* packed: run-length encoded, or from 16 bits up with bit fields */
} BmpOptions;
Text as_bmp(const RgbImage *image, BmpOptions bmp);

#endif
