/* Paints test pictures, and degrades them as cameras, scanners and editors do. It shares no code
 * with the scanner that it tests. */
#ifndef TESTS_PAINT_H
#define TESTS_PAINT_H

#include "check.h"

#include <mazeplay/base/point.h>

extern const Rgb BLACK, WHITE, RED, GREEN, BLUE, YELLOW;

/* Returns a uniformly distributed number. */
double random_between(Random *random, double low, double high);

/* The caller frees its pixels. */
RgbImage photo_blank(int width, int height, Rgb colour);

static inline Rgb *photo_at(const RgbImage *photo, int x, int y) {
    return photo->pixels + (size_t)y * (size_t)photo->width + (size_t)x;
}

/* These three are anti-aliased. */
void paint_box(RgbImage *photo, Point from, Point to, Rgb colour);
void paint_line(RgbImage *photo, Point from, Point to, double width, Rgb colour);
void paint_disc(RgbImage *photo, Point centre, double radius, Rgb colour);
/* `part` must fit inside the photo. */
void paint_photo(RgbImage *photo, const RgbImage *part, int left, int top);
/* The strokes of the letters are `step` pixels wide. */
void paint_words(RgbImage *photo, const char *words, int left, int top, int step, Rgb colour,
                 double opacity);

/* Scales and rotates about the centre, with interpolation. New areas get the first pixel's
 * colour. */
void scale_and_rotate(RgbImage *photo, double scale, double degrees);
/* Dims the photo gradually towards a random side, where the fraction `dimmest` of the light is
 * left. */
void add_shadow(RgbImage *photo, Random *random, double dimmest);
void add_noise(RgbImage *photo, Random *random, int amplitude);
void add_watermark(RgbImage *photo, Random *random);
void make_negative(RgbImage *photo);
void make_grey(RgbImage *photo);

#endif
