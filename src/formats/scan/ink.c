/* Finds the colours of the paper and the walls in a photo, and classifies its pixels. */
#include "ink.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SAMPLED_ROWS = 300, GREY = HUES, DARKNESSES = 64, DIM = OUTSIDE };
static const float MIN_STROKE_DARKNESS = 0.2F, LOW_THRESHOLD = 0.25F, HIGH_THRESHOLD = 0.72F;
/* Distances in RGB space, with channels from 0 to 255. */
static const float MIN_COLOUR_DISTANCE = 48, MAX_BLEED = 100;

typedef struct {
    uint32_t pixels[SHADES];
    uint32_t strokes[SHADES]; /* dark runs in the sampled rows, by their darkest pixel */
} Histogram;

static FloatRgb colour_of(int shade) {
    return (FloatRgb){(float)(shade >> 10) * 8.2F, (float)(shade >> 5 & 31) * 8.2F,
                      (float)(shade & 31) * 8.2F};
}

static FloatRgb colour_plus(FloatRgb a, FloatRgb b, float times) {
    return (FloatRgb){a.red + b.red * times, a.green + b.green * times, a.blue + b.blue * times};
}

static float dot_product(FloatRgb a, FloatRgb b) {
    return a.red * b.red + a.green * b.green + a.blue * b.blue;
}

static float distance(FloatRgb a, FloatRgb b) {
    const FloatRgb between = colour_plus(a, b, -1);
    return sqrtf(dot_product(between, between));
}

static float brightness(FloatRgb colour) {
    return dot_product(colour, (FloatRgb){0.3F, 0.59F, 0.11F});
}

float colour_chroma(FloatRgb c) {
    return MAX(c.red, MAX(c.green, c.blue)) - MIN(c.red, MIN(c.green, c.blue));
}

float colour_hue(FloatRgb c) {
    const float spread = MAX(colour_chroma(c), 1);
    const float sixths = c.red >= MAX(c.green, c.blue) ? (c.green - c.blue) / spread
                         : c.green >= c.blue           ? 2 + (c.blue - c.red) / spread
                                                       : 4 + (c.red - c.green) / spread;
    return 60 * (sixths < 0 ? sixths + 6 : sixths);
}

static int hue_bin(FloatRgb colour) {
    return (int)(colour_hue(colour) / 30 + 0.5F) % HUES;
}

static float darkness(const Inks *inks, FloatRgb colour) {
    return 1 - brightness(colour) / brightness(inks->paper);
}

/* Returns the mean of the shades close to the most common bright one. */
static FloatRgb find_paper(const Histogram *histogram) {
    int best = SHADES - 1;
    for (int shade = 0; shade < SHADES; shade++)
        if (histogram->pixels[shade] > histogram->pixels[best] &&
            brightness(colour_of(shade)) > 190)
            best = shade;
    FloatRgb sum = colour_of(best);
    float count = 1;
    for (int shade = 0; shade < SHADES; shade++) {
        if (!histogram->pixels[shade] ||
            distance(colour_of(shade), colour_of(best)) > MIN_COLOUR_DISTANCE)
            continue;
        sum = colour_plus(sum, colour_of(shade), (float)histogram->pixels[shade]);
        count += (float)histogram->pixels[shade];
    }
    return colour_plus((FloatRgb){0}, sum, 1 / count);
}

static void count_strokes(const Inks *inks, const uint16_t *shades, int width,
                          Histogram *histogram) {
    float deepest = 0;
    for (int x = 0, core = 0; x <= width; x++) {
        const float dark = x < width ? darkness(inks, colour_of(shades[x])) : 0;
        if (dark > MAX(deepest, MIN_STROKE_DARKNESS)) {
            deepest = dark;
            core = shades[x];
        } else if (deepest > 0 && dark < MIN_STROKE_DARKNESS * 0.75F) {
            histogram->strokes[core]++;
            deepest = 0;
        }
    }
}

/* A kind of ink is GREY, or a hue bin together with its two neighbours. */
static bool is_of_kind(FloatRgb colour, int kind) {
    if (colour_chroma(colour) < MIN_COLOUR_DISTANCE) return kind == GREY;
    return kind != GREY && (hue_bin(colour) - kind + HUES + 1) % HUES <= 2;
}

/* Dark strokes count for more, so that a watermark does not outvote the walls. */
static float votes_of(const Inks *inks, const Histogram *histogram, int shade) {
    const float dark = darkness(inks, colour_of(shade));
    return (float)histogram->strokes[shade] * dark * dark;
}

/* Chooses between grey and the most common hue, since either may belong to a title or a route while
 * the other is the walls'. `second_choice` takes the less likely one. Returns -1 if the choice has
 * too few votes. */
static int choose_wall_kind(const Inks *inks, const Histogram *histogram, bool second_choice,
                            float *its_votes) {
    float votes[GREY + 1] = {0};
    int hue = 0;
    for (int shade = 0; shade < SHADES; shade++)
        for (int i = 0; histogram->strokes[shade] && i <= GREY; i++)
            if (is_of_kind(colour_of(shade), i)) votes[i] += votes_of(inks, histogram, shade);
    for (int i = 0; i < GREY; i++)
        if (votes[i] > votes[hue]) hue = i;
    const int kind = (votes[hue] > 1.5F * votes[GREY]) != second_choice ? hue : GREY;
    *its_votes = votes[kind];
    return 6 * votes[kind] > votes[hue] + votes[GREY] ? kind : -1;
}

/* Sets the wall colour to the mean of the darker half of the strokes. The others are thin lines
 * that anti-aliasing has made paler. */
static bool find_wall(Inks *inks, const Histogram *histogram, bool second_choice) {
    float by_darkness[DARKNESSES + 1] = {0}, votes, taken = 0, count = 0;
    const int kind = choose_wall_kind(inks, histogram, second_choice, &votes);
    int level = DARKNESSES;
    if (kind < 0) return false;
    for (int shade = 0; shade < SHADES; shade++)
        if (histogram->strokes[shade] && is_of_kind(colour_of(shade), kind))
            by_darkness[(int)(darkness(inks, colour_of(shade)) * DARKNESSES)] +=
                votes_of(inks, histogram, shade);
    while (level && (taken += by_darkness[level]) < votes / 2) level--;
    for (int shade = 0; shade < SHADES; shade++) {
        const FloatRgb colour = colour_of(shade);
        if (!histogram->strokes[shade] || !is_of_kind(colour, kind) ||
            (int)(darkness(inks, colour) * DARKNESSES) < level)
            continue;
        inks->wall = colour_plus(inks->wall, colour, (float)histogram->strokes[shade]);
        count += (float)histogram->strokes[shade];
    }
    inks->wall = colour_plus((FloatRgb){0}, inks->wall, 1 / count);
    return true;
}

static bool has_grey_walls(const Inks *inks) {
    return colour_chroma(inks->wall) < 0.75F * MIN_COLOUR_DISTANCE;
}

/* Returns PAPER, FAINT, WALL or a hue. JPEG smears a mark's colour over the wall beside it, so a
 * coloured shade that is dark enough still counts as wall. */
static uint8_t classify_shade(const Inks *inks, float threshold, int shade) {
    const FloatRgb colour = colour_of(shade), axis = colour_plus(inks->wall, inks->paper, -1);
    const float along =
        dot_product(colour_plus(colour, inks->paper, -1), axis) / dot_product(axis, axis);
    if (distance(colour, colour_plus(inks->paper, axis, along)) < MIN_COLOUR_DISTANCE)
        return along >= threshold ? WALL : along >= threshold / 2 ? FAINT : PAPER;
    if (along >= threshold &&
        distance(colour, has_grey_walls(inks) ? (FloatRgb){0} : inks->wall) < MAX_BLEED)
        return WALL;
    return (uint8_t)(FIRST_HUE + hue_bin(colour));
}

/* Whether enough strokes are wall at the low threshold but not the high one to make both worth
 * trying. */
static bool thresholds_differ(const Inks *inks, const Histogram *histogram, float low, float high) {
    uint64_t between = 0, all = 0;
    for (int shade = 0; shade < SHADES; shade++) {
        if (!histogram->strokes[shade]) continue;
        all += histogram->strokes[shade];
        if (classify_shade(inks, low, shade) == WALL && classify_shade(inks, high, shade) != WALL)
            between += histogram->strokes[shade];
    }
    return 200 * between > all;
}

bool inks_measure(Inks *inks, const RgbImage *photo, bool light_walls, bool second_choice,
                  Error *error) {
    const int skip = photo->height / SAMPLED_ROWS + 1;
    Histogram *histogram = allocate(1, sizeof *histogram, error);
    uint16_t *shades = allocate((size_t)photo->width, sizeof *shades, error);
    const bool ok = histogram && shades;
    *inks = (Inks){0};
    light_measure(&inks->light, photo, light_walls);
    for (int y = skip / 2; ok && y < photo->height; y += skip) {
        light_even_row(&inks->light, y, shades);
        for (int x = 0; x < photo->width; x++) histogram->pixels[shades[x]]++;
    }
    if (ok) inks->paper = find_paper(histogram);
    for (int y = skip / 2; ok && y < photo->height; y += skip) {
        light_even_row(&inks->light, y, shades);
        count_strokes(inks, shades, photo->width, histogram);
    }
    if (ok && find_wall(inks, histogram, second_choice)) {
        if (thresholds_differ(inks, histogram, LOW_THRESHOLD, DEFAULT_THRESHOLD + 0.1F))
            inks->thresholds[inks->threshold_count++] = LOW_THRESHOLD;
        inks->thresholds[inks->threshold_count++] = DEFAULT_THRESHOLD;
        if (thresholds_differ(inks, histogram, DEFAULT_THRESHOLD - 0.05F, HIGH_THRESHOLD))
            inks->thresholds[inks->threshold_count++] = HIGH_THRESHOLD;
    }
    free(histogram);
    free(shades);
    return ok;
}

/* JPEG stores colour at a lower resolution than brightness, which leaves a grey fringe around a
 * mark. Such DIM pixels take the hue of a coloured neighbour; with none they are WALL. */
static void resolve_fringes(Plane *plane) {
    enum { TAKEN = 0x80 };
    uint8_t *const end = plane_row(plane, plane->height);
    uint8_t *first = end, *last = plane->pixels;
    for (uint8_t *at = plane->pixels; (at = memchr(at, DIM, (size_t)(end - at)));) {
        const int y = (int)((at - plane->pixels) / plane->width),
                  x = (int)(at - plane_row(plane, y));
        uint8_t kind = WALL;
        for (int down = -1; down <= 1; down++) {
            for (int across = -1; across <= 1; across++) {
                const uint8_t beside = plane_get(plane, x + across, y + down);
                if (beside >= FIRST_HUE && beside < TAKEN) kind = beside | TAKEN;
            }
        }
        if ((*at = kind) == WALL) continue;
        first = MIN(first, at);
        last = at;
    }
    for (uint8_t *at = first; at <= last; at++) *at &= TAKEN - 1;
}

static uint8_t classify_with_fringes(const Inks *inks, float threshold, int shade) {
    const uint8_t kind = classify_shade(inks, threshold, shade);
    return kind == WALL && has_grey_walls(inks) &&
                   classify_shade(inks, HIGH_THRESHOLD, shade) != WALL
               ? DIM
               : kind;
}

bool inks_classify(const Inks *inks, float threshold, Plane *plane, Error *error) {
    const RgbImage *photo = inks->light.photo;
    uint8_t kinds[SHADES] = {0}; /* a cache: 1 + the class of each shade, or 0 if not yet known */
    uint16_t *shades = NULL;
    const int width = photo->width;
    const bool ok = plane_init(plane, photo->width, photo->height, error) &&
                    (shades = allocate((size_t)photo->width, sizeof *shades, error));
    for (int y = 0; ok && y < photo->height; y++) {
        uint8_t *row = plane_row(plane, y);
        light_even_row(&inks->light, y, shades);
        for (int x = 0; x < width; x++) {
            if (UNLIKELY(!kinds[shades[x]]))
                kinds[shades[x]] = (uint8_t)(classify_with_fringes(inks, threshold, shades[x]) + 1);
            row[x] = (uint8_t)(kinds[shades[x]] - 1);
        }
    }
    if (ok) resolve_fringes(plane);
    free(shades);
    return ok;
}
