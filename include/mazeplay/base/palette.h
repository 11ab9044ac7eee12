/* Reduces an image to at most 256 colours.
 *
 * It is made for flat-shaded art with smoothed edges. Every colour of the palette is one that the
 * image has, and the large areas are served first. They therefore come out exact, and parts of one
 * picture that are reduced separately meet without a seam. Nothing is dithered.
 *
 * Count some or all of the pixels, choose the colours, and then map the pixels. A pixel is
 * 0xRRGGBB, and its top byte is ignored. */
#ifndef MAZEPLAY_BASE_PALETTE_H
#define MAZEPLAY_BASE_PALETTE_H

#include <mazeplay/base.h>

enum { MAX_PALETTE_COLOURS = 256 };

typedef struct {
    uint32_t colours[MAX_PALETTE_COLOURS];
    int count;
} Palette;

typedef struct Quantiser Quantiser;

/* The caller releases it with free. */
Quantiser *quantiser_new(Error *error);
/* Forgets all that was counted, for another image. */
void quantiser_reset(Quantiser *quantiser);
void quantiser_count(Quantiser *quantiser, const uint32_t *row, size_t width);
/* Chooses from 1 to `max_colours` colours. It stops early once a further colour would remove less
 * error than that of one pixel that is off by `tolerance` in each channel; with 0 it never does.
 * The palette belongs to the quantiser. */
const Palette *quantiser_choose(Quantiser *quantiser, int max_colours, int tolerance);
/* Gives each pixel's index in the palette. The pixels need not have been counted. */
void quantiser_map(Quantiser *quantiser, const uint32_t *row, size_t width, uint8_t *indexes);

/* Replaces each index that occurs only a few times with a commoner one of a similar colour, if
 * there is one. */
void palette_merge_rare(const Palette *palette, uint8_t *indexes, size_t count);

#endif
