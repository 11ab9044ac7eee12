#include "ink_colours.h"

#include <stdlib.h>

/* Among walls of every colour, more patches than this are pieces of wall. */
enum { MAX_MARKS = 4 };
/* The first is a fraction of the walls' darkness, and the second the ratio of two thresholds. */
static const float USUAL_THRESHOLD = 0.45F, THRESHOLD_STEP = 1.45F;

/* Whether enough strokes are wall at the lower threshold and not at the higher. A single thin wall
 * is enough, but far below the walls' darkness a few strokes are more likely to be dirt. */
static bool thresholds_differ(const Strokes *strokes, const Palette *palette, float low,
                              float high) {
    float between = 0, all = 0;
    for (const Stroke *stroke = strokes->list; stroke < strokes->list + strokes->count; stroke++) {
        const float darkness = palette_darkness(palette, stroke->ink);
        all += stroke->weight;
        if (darkness >= low && darkness < high && palette_class(palette, stroke->ink) < STRONG_HUES)
            between += stroke->weight;
    }
    return (low < 0.13F * palette->typical ? 30.0F : 1000.0F) * between > all;
}

/* The thresholds go on past a typical wall if some strokes are far darker, since the typical stroke
 * may be a line of graph paper. */
static void choose_thresholds(Ink *ink, const Strokes *strokes, const Palette *palette) {
    enum { LOWER_STEPS = 5 };
    const float usual = MAX(USUAL_THRESHOLD * ink->wall, strokes->faintest);
    for (int step = -LOWER_STEPS; ink->threshold_count < MAX_THRESHOLDS; step++) {
        const float exact = usual * powf(THRESHOLD_STEP, (float)step),
                    threshold = MAX(exact, strokes->faintest);
        if (step > 0 && threshold > 0.75F * palette->darkest) break;
        if (!step) ink->usual = ink->threshold_count;
        const float low = step < 0 ? threshold : threshold / THRESHOLD_STEP;
        if (step == 0 || step == 1 ||
            (1.2F * exact >= strokes->faintest &&
             thresholds_differ(strokes, palette, low, 1.2F * THRESHOLD_STEP * low)))
            ink->thresholds[ink->threshold_count++] = threshold;
    }
}

bool ink_measure(Ink *ink, const Light *light, const Strokes *strokes, WallColour colour,
                 Error *error) {
    const int width = light->photo->width, height = light->photo->height;
    Palette palette;
    Plane classes = {0};
    *ink = (Ink){light->negative, .faintest = strokes->faintest};
    if (!palette_choose(strokes, colour, &palette)) return true;
    ink->wall = palette.typical;
    choose_thresholds(ink, strokes, &palette);
    Rgb *row = allocate((size_t)width, sizeof *row, error);
    bool ok = row && plane_init(&ink->darkness, width, height, error) &&
              plane_init(&classes, width, height, error);
    for (int y = 0; ok && y < height; y++) {
        light_even_row(light, y, row);
        palette_read_row(&palette, row, width, plane_row(&ink->darkness, y),
                         plane_row(&classes, y));
    }
    const size_t max_patches = palette.any_colour ? MAX_MARKS : palette.grey ? SIZE_MAX : 0;
    ok = ok && ink_add_colours(ink, &classes, max_patches, error);
    plane_free(&classes);
    free(row);
    return ok;
}

bool ink_classify(const Ink *ink, float threshold, Plane *plane, Error *error) {
    uint8_t classes[256];
    for (int level = 0; level < 256; level++)
        classes[level] = level >= HUE_LEVELS         ? (uint8_t)(level - HUE_LEVELS + FIRST_HUE)
                         : (float)level >= threshold ? WALL
                         : (float)level >= MAX(threshold / 2, ink->faintest) ? FAINT
                                                                             : PAPER;
    if (!plane_init(plane, ink->darkness.width, ink->darkness.height, error)) return false;
    const uint8_t *in = ink->darkness.pixels;
    uint8_t *out = plane->pixels;
    for (size_t i = 0, area = plane_area(plane); i < area; i++) out[i] = classes[in[i]];
    return true;
}
