/* Corrects a photo for uneven lighting, and tells its walls from paper, coloured marks and faint
 * print such as a watermark. */
#ifndef FORMATS_SCAN_INK_H
#define FORMATS_SCAN_INK_H

#include "plane.h"

/* A shade is a colour at five bits a channel, red highest. */
enum { SHADES = 1 << 15, LIGHT_BLOCKS = 32 };

typedef struct {
    const RgbImage *photo;
    bool negative; /* the photo is inverted, so that its light walls become dark */
    int block, columns, rows;
    float levels[LIGHT_BLOCKS][LIGHT_BLOCKS]; /* the paper's brightness in each block */
} Light;

void light_measure(Light *light, const RgbImage *photo, bool negative);
/* Writes a shade for each pixel of a row, scaled so that the paper is about white. */
void light_even_row(const Light *light, int y, uint16_t *shades);

/* Guesses from the edge and the middle of the picture whether it has light walls on dark
 * paper. */
bool walls_look_light(const RgbImage *photo);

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
