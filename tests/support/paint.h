/* Paints test pictures, and spoils them as cameras, scanners and editors do. It shares no code
 * with what reads them. */
#ifndef TESTS_PAINT_H
#define TESTS_PAINT_H

#include "check.h"

#include <mazeplay/base/point.h>

extern const Rgb BLACK, WHITE, RED, GREEN, BLUE, YELLOW;

/* Evenly between the two. */
double random_between(Random *random, double low, double high);

/* The caller frees its pixels. */
RgbImage photo_blank(int width, int height, Rgb colour);

static inline Rgb *photo_at(const RgbImage *photo, int x, int y) {
    return photo->pixels + (size_t)y * (size_t)photo->width + (size_t)x;
}

/* These three have smooth edges. */
void paint_box(RgbImage *photo, Point from, Point to, Rgb colour);
void paint_line(RgbImage *photo, Point from, Point to, double width, Rgb colour);
void paint_disc(RgbImage *photo, Point centre, double radius, Rgb colour);
/* The part has to fit. */
void paint_photo(RgbImage *photo, const RgbImage *part, int left, int top);
/* Strokes of `step` pixels, that hide that share of what is under them. */
void paint_words(RgbImage *photo, const char *words, int left, int top, int step, Rgb colour,
                 double opacity);

/* About its middle, with smoothing, and on more of the paper in its first corner. */
void scale_and_rotate(RgbImage *photo, double scale, double degrees);
/* The light falls off to that share towards a random side. */
void add_shadow(RgbImage *photo, Random *random, double dimmest);
void add_noise(RgbImage *photo, Random *random, int amplitude);
void add_watermark(RgbImage *photo, Random *random);
void make_negative(RgbImage *photo);
void make_grey(RgbImage *photo);

#endif
