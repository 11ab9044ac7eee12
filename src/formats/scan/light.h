/* A photo as it would look in even light. */
#ifndef FORMATS_SCAN_LIGHT_H
#define FORMATS_SCAN_LIGHT_H

#include <mazeplay/formats/scan.h>

/* A shade is a colour at five bits a channel, red highest. */
enum { SHADES = 1 << 15, LIGHT_BLOCKS = 32 };

typedef struct {
    const RgbImage *photo;
    bool negative; /* it is seen as its negative, so that its walls are dark */
    int block, columns, rows;
    float levels[LIGHT_BLOCKS][LIGHT_BLOCKS]; /* of the paper in each block */
} Light;

void light_measure(Light *light, const RgbImage *photo, bool negative);
/* A shade for each pixel of a row, with the paper about as bright as white. */
void light_even_row(const Light *light, int y, uint16_t *shades);

/* By the edge and the middle of the picture; a first guess. */
bool walls_look_light(const RgbImage *photo);

#endif
