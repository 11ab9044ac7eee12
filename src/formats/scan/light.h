/* Finds the colour that the paper has in each part of a photo, so that ink can be told from shadows
 * and from the tint of a lamp. */
#ifndef FORMATS_SCAN_LIGHT_H
#define FORMATS_SCAN_LIGHT_H

#include "colour.h"
#include "plane.h"

/* Walls and marks are narrower than a WIDEST_INK'th of the picture, and thin walls than a
 * THIN_INK'th. */
enum { WIDEST_INK = 8, THIN_INK = 28 };

typedef enum {
    HARD_SHADOWS, /* walls are thin, and what is dark and wide is a shadow, a hand or the table */
    SOFT_LIGHT,   /* it changes slowly, and whatever is much darker than the paper is ink */
    EVEN_LIGHT    /* it is the same all over, so that walls may be of any width */
} Lighting;

typedef struct {
    const RgbImage *photo;
    bool negative; /* the photo is inverted, so that its light walls become dark */
    int block;     /* the size in pixels of a pixel of `paper` */
    Plane paper[CHANNELS];
} Light;

/* The caller frees the light, also after a failure. */
bool light_measure(Light *light, const RgbImage *photo, bool negative, Lighting lighting,
                   Error *error);
void light_free(Light *light);
/* Writes the colours that a row would have on white paper in even light. */
void light_even_row(const Light *light, int y, Rgb *row);

#endif
