/* Paints test pictures, and spoils them as cameras, scanners and editors do. It shares no code
 * with what reads them. */
#ifndef TESTS_EASEL_H
#define TESTS_EASEL_H

#include "check.h"

#include <mazeplay/base/point.h>

extern const Tint BLACK, WHITE, RED, GREEN, BLUE, YELLOW;

/* Evenly between the two. */
double random_between(Random *random, double low, double high);

/* The caller frees its pixels. */
Photo photo_blank(int width, int height, Tint tint);

static inline Tint *photo_at(const Photo *photo, int x, int y) {
    return photo->pixels + (size_t)y * (size_t)photo->width + (size_t)x;
}

/* These three have smooth edges. */
void paint_box(Photo *photo, Point from, Point to, Tint tint);
void paint_line(Photo *photo, Point from, Point to, double width, Tint tint);
void paint_disc(Photo *photo, Point centre, double radius, Tint tint);
/* The part has to fit. */
void paint_photo(Photo *photo, const Photo *part, int left, int top);
/* Strokes of `step` pixels, that hide that share of what is under them. */
void paint_words(Photo *photo, const char *words, int left, int top, int step, Tint tint,
                 double opacity);

/* About its middle, with smoothing, and on more of the paper in its first corner. */
void spoil_pose(Photo *photo, double scale, double degrees);
/* The light falls off to that share towards a random side. */
void spoil_light(Photo *photo, Random *random, double dimmest);
void spoil_with_grain(Photo *photo, Random *random, int most);
void spoil_with_watermark(Photo *photo, Random *random);
void make_negative(Photo *photo);
void make_grey(Photo *photo);

#endif
