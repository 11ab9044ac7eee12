/* Decides which colours of an image are wall, or inside a shape. */
#ifndef FORMATS_IMAGE_COLOURS_H
#define FORMATS_IMAGE_COLOURS_H

#include <mazeplay/formats/image/decode.h>

/* Colours are counted and judged at four bits a channel. */
enum { COLOUR_BINS = 4096 };
ColourStats choose_wall_colours(const uint32_t counts[COLOUR_BINS], bool is_wall[COLOUR_BINS]);
/* A colour is dark if it is nearer to the image's darkest than to its lightest. In a flat image it
 * is dark if it is nearer to black than to white. */
void choose_dark_colours(const uint32_t counts[COLOUR_BINS], bool is_dark[COLOUR_BINS]);

#endif
