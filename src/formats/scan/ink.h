/* Tells the walls of a photo from its paper, its marks and what is printed faintly over it. */
#ifndef FORMATS_SCAN_INK_H
#define FORMATS_SCAN_INK_H

#include "light.h"
#include "plane.h"

#define DEFAULT_THRESHOLD 0.45F

typedef struct {
    float red, green, blue;
} FloatRgb;

typedef struct {
    Light light;
    FloatRgb paper, wall;
    /* How dark a pixel has to be, as a share of the wall's darkness: the choices that would give
     * different walls, the faintest first. None if nothing is drawn. */
    float thresholds[3];
    int threshold_count;
} Inks;

/* With `second_choice` the walls are taken to have the second most likely colour. */
bool inks_measure(Inks *inks, const RgbImage *photo, bool light_walls, bool second_choice,
                  Error *error);
/* The caller frees the plane, also after a failure. */
bool inks_classify(const Inks *inks, float threshold, Plane *plane, Error *error);

/* In degrees from red, and the spread of its channels. */
float colour_hue(FloatRgb colour);
float colour_chroma(FloatRgb colour);

#endif
