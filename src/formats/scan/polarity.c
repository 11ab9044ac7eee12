#include "polarity.h"

static int brightness_at(const RgbImage *photo, int x, int y) {
    const Rgb pixel = photo->pixels[(ptrdiff_t)y * photo->width + x];
    return (77 * pixel.red + 150 * pixel.green + 29 * pixel.blue) >> 8;
}

/* Thin lines are the few pixels of a short stretch that differ from the rest. Returns from -1, if
 * all lines in the middle of the picture are dark, to 1, if all are light. */
static double lightness_of_lines(const RgbImage *photo) {
    enum { STRETCHES = 600, SAMPLES = 25, MEDIAN = SAMPLES / 2 };
    const int step = MAX(photo->width, photo->height) / 500 + 1;
    Random random = random_seeded(0);
    double lean = 0, range = 1;
    for (int i = 0; i < STRETCHES; i++) {
        const int x = photo->width / 4 + (int)random_below(&random, (uint32_t)photo->width / 2 + 1),
                  y = photo->height / 4 +
                      (int)random_below(&random, (uint32_t)photo->height / 2 + 1);
        int levels[SAMPLES];
        for (int j = 0; j < SAMPLES; j++)
            levels[j] = brightness_at(photo, MIN(x + i % 2 * j * step, photo->width - 1),
                                      MIN(y + !(i % 2) * j * step, photo->height - 1));
        sort_ints(levels, SAMPLES);
        lean += levels[0] + levels[SAMPLES - 1] - 2 * levels[MEDIAN];
        range += levels[SAMPLES - 1] - levels[0];
    }
    return lean / range;
}

/* Whether the edge of the picture is dark, and so is most of its middle. */
static bool ground_is_dark(const RgbImage *photo) {
    enum { SAMPLES = 4096 };
    int levels[SAMPLES], darkest = 255, lightest = 0, dark = 0, dark_edge = 0;
    Random random = random_seeded(0);
    const uint32_t width = (uint32_t)photo->width, height = (uint32_t)photo->height;
    for (int i = 0; i < SAMPLES; i++) {
        const uint32_t x = width / 4 + random_below(&random, width / 2);
        levels[i] =
            brightness_at(photo, (int)x, (int)(height / 4 + random_below(&random, height / 2)));
        darkest = MIN(darkest, levels[i]);
        lightest = MAX(lightest, levels[i]);
    }
    for (int i = 0; i < SAMPLES; i++) {
        const int axis = i % 2, along = (int)random_below(&random, axis ? height : width),
                  side = i / 2 % 2 * ((axis ? photo->width : photo->height) - 1);
        dark += 2 * levels[i] < darkest + lightest;
        dark_edge +=
            2 * brightness_at(photo, axis ? side : along, axis ? along : side) < darkest + lightest;
    }
    return 2 * dark_edge > SAMPLES && 5 * dark > 3 * SAMPLES;
}

bool walls_look_light(const RgbImage *photo) {
    const double lightness = lightness_of_lines(photo);
    return fabs(lightness) > 0.35 ? lightness > 0 : ground_is_dark(photo);
}
