/* Test pictures as the files that other programs make. The caller frees each. */
#ifndef TESTS_ENCODERS_H
#define TESTS_ENCODERS_H

#include "paint.h"

typedef struct {
    int quality;
    enum { JPEG_COLOUR, JPEG_GREY, JPEG_CMYK } colour_space;
    bool progressive;
    int orientation; /* EXIF's, from 1 to 8, by which it is then stored; 0 for none */
} JpegOptions;
Text as_jpeg(const RgbImage *photo, JpegOptions jpeg);

/* As it is stored with that orientation of EXIF's: mirrored, turned or both. */
RgbImage image_with_orientation(const RgbImage *photo, int orientation);

Text as_png(const RgbImage *photo);
RgbImage rgb_of_png(const Text *png);

/* These two round to a palette, which has black and white. White is clear in a GIF with `clear`. */
Text as_gif(const RgbImage *photo, bool interlaced, bool clear);

typedef struct {
    int header; /* its size: 12, 40 or 124 */
    int depth;
    bool top_down, packed; /* by runs, or with 16 bits and more by fields */
} BmpOptions;
Text as_bmp(const RgbImage *photo, BmpOptions bmp);

#endif
