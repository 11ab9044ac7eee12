/* Test pictures as the files that other programs make. The caller frees each. */
#ifndef TESTS_ENCODERS_H
#define TESTS_ENCODERS_H

#include "easel.h"

typedef struct {
    int quality;
    enum { JPEG_COLOUR, JPEG_GREY, JPEG_CMYK } inks;
    bool progressive;
    int orientation; /* EXIF's, from 1 to 8, by which it is then stored; 0 for none */
} Jpeg;
Text as_jpeg(const Photo *photo, Jpeg jpeg);

/* As it is stored with that orientation of EXIF's: mirrored, turned or both. */
Photo photo_stored(const Photo *photo, int orientation);

Text as_png(const Photo *photo);
Photo photo_of_png(const Text *png);

/* These two round to a palette, which has black and white. White is clear in a GIF with `clear`. */
Text as_gif(const Photo *photo, bool interlaced, bool clear);

typedef struct {
    int header; /* its size: 12, 40 or 124 */
    int depth;
    bool top_down, packed; /* by runs, or with 16 bits and more by fields */
} Bmp;
Text as_bmp(const Photo *photo, Bmp bmp);

#endif
