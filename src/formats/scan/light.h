/* Corrects a photo for uneven lighting. */
#ifndef FORMATS_SCAN_LIGHT_H
#define FORMATS_SCAN_LIGHT_H

#include <mazeplay/formats/scan.h>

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

#endif
