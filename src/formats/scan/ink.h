/* Tells the walls in a photo from paper, coloured marks and faint print such as a watermark. */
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
    /* How dark a pixel must be to count as wall, as a fraction of the walls' darkness. Only the
     * thresholds that give different walls are listed, lowest first. There are none for a blank
     * page. */
    float thresholds[3];
    int threshold_count;
} Inks;

/* With `second_choice` the walls are taken to have the second most likely colour. */
bool inks_measure(Inks *inks, const RgbImage *photo, bool light_walls, bool second_choice,
                  Error *error);
/* Makes a plane of PAPER, FAINT, WALL and hues. The caller frees it, also after a failure. */
bool inks_classify(const Inks *inks, float threshold, Plane *plane, Error *error);

/* The hue is in degrees from red. The chroma is the highest channel minus the lowest. */
float colour_hue(FloatRgb colour);
float colour_chroma(FloatRgb colour);

#endif
