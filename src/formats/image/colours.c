/* Tells the colour of the walls from those of the background, of marks and of a drawn route. */
#include "colours.h"

#include <stdlib.h>

/* As a candidate for wall or background, a grey pixel counts GREY_PREFERENCE times as much as a
 * coloured one. An image with less contrast than MIN_CONTRAST is taken as one flat colour. */
enum { GREY_PREFERENCE = 16, MIN_CONTRAST = 20 };

typedef struct {
    int r, g, b;
} BinColour;

static BinColour colour_of(int bin) {
    return (BinColour){bin >> 8, bin >> 4 & 15, bin & 15};
}

static int brightness(BinColour c) {
    return 3 * c.r + 6 * c.g + c.b;
}

static int dot_product(BinColour a, BinColour b) {
    return a.r * b.r + a.g * b.g + a.b * b.b;
}

static BinColour difference(BinColour a, BinColour b) {
    return (BinColour){a.r - b.r, a.g - b.g, a.b - b.b};
}

static void find_range(const uint32_t counts[COLOUR_BINS], int *darkest, int *lightest) {
    *darkest = INT32_MAX;
    *lightest = 0;
    for (int bin = 0; bin < COLOUR_BINS; bin++) {
        if (!counts[bin]) continue;
        *darkest = MIN(*darkest, brightness(colour_of(bin)));
        *lightest = MAX(*lightest, brightness(colour_of(bin)));
    }
}

void choose_dark_colours(const uint32_t counts[COLOUR_BINS], bool is_dark[COLOUR_BINS]) {
    int darkest, lightest;
    find_range(counts, &darkest, &lightest);
    const int both = lightest - darkest >= MIN_CONTRAST ? darkest + lightest
                                                        : brightness(colour_of(COLOUR_BINS - 1));
    for (int bin = 0; bin < COLOUR_BINS; bin++)
        is_dark[bin] = 2 * brightness(colour_of(bin)) < both;
}

ColourStats choose_wall_colours(const uint32_t counts[COLOUR_BINS], bool is_wall[COLOUR_BINS]) {
    int darkest, lightest;
    find_range(counts, &darkest, &lightest);
    BinColour chosen[2] = {{0, 0, 0}, {15, 15, 15}};
    uint64_t best[2] = {0, 0};
    for (int bin = 0; bin < COLOUR_BINS && lightest - darkest >= MIN_CONTRAST; bin++) {
        const BinColour c = colour_of(bin);
        const bool light = 2 * brightness(c) > darkest + lightest,
                   grey = abs(c.r - c.g) + abs(c.g - c.b) <= 2;
        const uint64_t weight = (uint64_t)counts[bin] * (grey ? GREY_PREFERENCE : 1);
        if (weight > best[light]) chosen[light] = c;
        best[light] = MAX(best[light], weight);
    }
    /* Smoothed edges lie on the line between the two colours. The darker half of that line is
     * wall. */
    const BinColour axis = difference(chosen[1], chosen[0]);
    const int length = dot_product(axis, axis);
    enum { DARK, BETWEEN, LIGHT, OTHER, SORTS };
    uint64_t sums[SORTS] = {0};
    for (int bin = 0; bin < COLOUR_BINS; bin++) {
        const BinColour from_dark = difference(colour_of(bin), chosen[0]);
        const int along = dot_product(from_dark, axis);
        const int off_line = dot_product(from_dark, from_dark) - along * along / length;
        is_wall[bin] = 2 * along <= length && off_line <= 12;
        sums[off_line > 12            ? OTHER
             : 8 * along < length     ? DARK
             : 8 * along > 7 * length ? LIGHT
                                      : BETWEEN] += counts[bin];
    }
    return (ColourStats){50 * sums[BETWEEN] <= MIN(sums[DARK], sums[LIGHT]), sums[OTHER] > 0};
}
