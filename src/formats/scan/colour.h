/* Arithmetic on colours, with channels from 0 to 255. */
#ifndef FORMATS_SCAN_COLOUR_H
#define FORMATS_SCAN_COLOUR_H

#include <mazeplay/base.h>
#include <mazeplay/base/rgb.h>

#include <math.h>

enum { CHANNELS = 3 };

typedef struct {
    float red, green, blue;
} FloatRgb;

static inline FloatRgb colour_of(Rgb pixel) {
    return (FloatRgb){pixel.red, pixel.green, pixel.blue};
}

static inline FloatRgb colour_plus(FloatRgb a, FloatRgb b, float times) {
    return (FloatRgb){a.red + b.red * times, a.green + b.green * times, a.blue + b.blue * times};
}

static inline FloatRgb colour_times(FloatRgb colour, float times) {
    return colour_plus((FloatRgb){0}, colour, times);
}

static inline float colour_dot(FloatRgb a, FloatRgb b) {
    return a.red * b.red + a.green * b.green + a.blue * b.blue;
}

static inline float colour_mean(FloatRgb c) {
    return (c.red + c.green + c.blue) / 3;
}

static inline float colour_max(FloatRgb c) {
    return MAX(c.red, MAX(c.green, c.blue));
}

/* The highest channel minus the lowest. */
static inline float colour_chroma(FloatRgb c) {
    return colour_max(c) - MIN(c.red, MIN(c.green, c.blue));
}

/* In degrees from red. */
static inline float colour_hue(FloatRgb c) {
    const float spread = MAX(colour_chroma(c), 1);
    const float sixths = c.red >= MAX(c.green, c.blue) ? (c.green - c.blue) / spread
                         : c.green >= c.blue           ? 2 + (c.blue - c.red) / spread
                                                       : 4 + (c.red - c.green) / spread;
    return 60 * (sixths < 0 ? sixths + 6 : sixths);
}

enum { SAME_HUE = 25 };

static inline float hue_distance(float a, float b) {
    return fminf(fabsf(a - b), 360 - fabsf(a - b));
}

#endif
