#include "ink.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SAMPLED_ROWS = 300, GREY = HUES, DARKNESSES = 64, DIM = OUTSIDE };
static const float FAINTEST_STROKE = 0.2F, FAINT_CUT = 0.25F, FIRM_CUT = 0.72F;
/* Distances between colours whose channels run to 255. */
static const float LEAST_COLOUR = 48, MOST_BLEED = 100;

typedef struct {
    uint32_t pixels[SHADES];
    uint32_t strokes[SHADES]; /* by the darkest pixel of each one that a row crosses */
} Census;

static Colour colour_of(int shade) {
    return (Colour){(float)(shade >> 10) * 8.2F, (float)(shade >> 5 & 31) * 8.2F,
                    (float)(shade & 31) * 8.2F};
}

static Colour colour_plus(Colour a, Colour b, float times) {
    return (Colour){a.red + b.red * times, a.green + b.green * times, a.blue + b.blue * times};
}

static float dot_product(Colour a, Colour b) {
    return a.red * b.red + a.green * b.green + a.blue * b.blue;
}

static float distance(Colour a, Colour b) {
    const Colour between = colour_plus(a, b, -1);
    return sqrtf(dot_product(between, between));
}

static float brightness(Colour colour) {
    return dot_product(colour, (Colour){0.3F, 0.59F, 0.11F});
}

float colour_chroma(Colour c) {
    return MAX(c.red, MAX(c.green, c.blue)) - MIN(c.red, MIN(c.green, c.blue));
}

float colour_hue(Colour c) {
    const float spread = MAX(colour_chroma(c), 1);
    const float sixths = c.red >= MAX(c.green, c.blue) ? (c.green - c.blue) / spread
                         : c.green >= c.blue           ? 2 + (c.blue - c.red) / spread
                                                       : 4 + (c.red - c.green) / spread;
    return 60 * (sixths < 0 ? sixths + 6 : sixths);
}

static int twelfth_of(Colour colour) {
    return (int)(colour_hue(colour) / 30 + 0.5F) % HUES;
}

static float darkness(const Inks *inks, Colour colour) {
    return 1 - brightness(colour) / brightness(inks->paper);
}

/* The mean of the bright shades round the most common one. */
static Colour find_paper(const Census *census) {
    int best = SHADES - 1;
    for (int shade = 0; shade < SHADES; shade++)
        if (census->pixels[shade] > census->pixels[best] && brightness(colour_of(shade)) > 190)
            best = shade;
    Colour sum = colour_of(best);
    float count = 1;
    for (int shade = 0; shade < SHADES; shade++) {
        if (!census->pixels[shade] || distance(colour_of(shade), colour_of(best)) > LEAST_COLOUR)
            continue;
        sum = colour_plus(sum, colour_of(shade), (float)census->pixels[shade]);
        count += (float)census->pixels[shade];
    }
    return colour_plus((Colour){0}, sum, 1 / count);
}

static void count_strokes(const Inks *inks, const uint16_t *shades, int width, Census *census) {
    float deepest = 0;
    for (int x = 0, core = 0; x <= width; x++) {
        const float dark = x < width ? darkness(inks, colour_of(shades[x])) : 0;
        if (dark > MAX(deepest, FAINTEST_STROKE)) {
            deepest = dark;
            core = shades[x];
        } else if (deepest > 0 && dark < FAINTEST_STROKE * 0.75F) {
            census->strokes[core]++;
            deepest = 0;
        }
    }
}

static bool is_of_sort(Colour colour, int sort) {
    if (colour_chroma(colour) < LEAST_COLOUR) return sort == GREY;
    return sort != GREY && (twelfth_of(colour) - sort + HUES + 1) % HUES <= 2;
}

/* Dark strokes count for more, so that a watermark does not outvote the walls. */
static float votes_of(const Inks *inks, const Census *census, int shade) {
    const float dark = darkness(inks, colour_of(shade));
    return (float)census->strokes[shade] * dark * dark;
}

/* Grey or the leading hue, and -1 if it is the second of those that is wanted and that has no
 * chance. Either may be a title's or a route's, where the other is the walls'. */
static int choose_sort(const Inks *inks, const Census *census, bool runner_up, float *its_votes) {
    float votes[GREY + 1] = {0};
    int hue = 0;
    for (int shade = 0; shade < SHADES; shade++)
        for (int i = 0; census->strokes[shade] && i <= GREY; i++)
            if (is_of_sort(colour_of(shade), i)) votes[i] += votes_of(inks, census, shade);
    for (int i = 0; i < GREY; i++)
        if (votes[i] > votes[hue]) hue = i;
    const int sort = (votes[hue] > 1.5F * votes[GREY]) != runner_up ? hue : GREY;
    *its_votes = votes[sort];
    return 6 * votes[sort] > votes[hue] + votes[GREY] ? sort : -1;
}

/* The darker half of the strokes. The rest are thin lines that smoothing has thinned further. */
static bool find_wall(Inks *inks, const Census *census, bool runner_up) {
    float by_darkness[DARKNESSES + 1] = {0}, votes, taken = 0, count = 0;
    const int sort = choose_sort(inks, census, runner_up, &votes);
    int level = DARKNESSES;
    if (sort < 0) return false;
    for (int shade = 0; shade < SHADES; shade++)
        if (census->strokes[shade] && is_of_sort(colour_of(shade), sort))
            by_darkness[(int)(darkness(inks, colour_of(shade)) * DARKNESSES)] +=
                votes_of(inks, census, shade);
    while (level && (taken += by_darkness[level]) < votes / 2) level--;
    for (int shade = 0; shade < SHADES; shade++) {
        const Colour colour = colour_of(shade);
        if (!census->strokes[shade] || !is_of_sort(colour, sort) ||
            (int)(darkness(inks, colour) * DARKNESSES) < level)
            continue;
        inks->wall = colour_plus(inks->wall, colour, (float)census->strokes[shade]);
        count += (float)census->strokes[shade];
    }
    inks->wall = colour_plus((Colour){0}, inks->wall, 1 / count);
    return true;
}

static bool has_grey_walls(const Inks *inks) {
    return colour_chroma(inks->wall) < 0.75F * LEAST_COLOUR;
}

/* PAPER, FAINT, WALL or a hue. JPEG smears a mark's colour over the wall beside it, which stays
 * dark. */
static uint8_t sort_shade(const Inks *inks, float cut, int shade) {
    const Colour colour = colour_of(shade), axis = colour_plus(inks->wall, inks->paper, -1);
    const float along =
        dot_product(colour_plus(colour, inks->paper, -1), axis) / dot_product(axis, axis);
    if (distance(colour, colour_plus(inks->paper, axis, along)) < LEAST_COLOUR)
        return along >= cut ? WALL : along >= cut / 2 ? FAINT : PAPER;
    if (along >= cut &&
        distance(colour, has_grey_walls(inks) ? (Colour){0} : inks->wall) < MOST_BLEED)
        return WALL;
    return (uint8_t)(FIRST_HUE + twelfth_of(colour));
}

/* Whether enough strokes are wall by one cut and not by another. */
static bool cuts_differ(const Inks *inks, const Census *census, float low, float high) {
    uint64_t between = 0, all = 0;
    for (int shade = 0; shade < SHADES; shade++) {
        if (!census->strokes[shade]) continue;
        all += census->strokes[shade];
        if (sort_shade(inks, low, shade) == WALL && sort_shade(inks, high, shade) != WALL)
            between += census->strokes[shade];
    }
    return 200 * between > all;
}

bool inks_measure(Inks *inks, const RgbImage *photo, bool light_walls, bool runner_up,
                  Error *error) {
    const int skip = photo->height / SAMPLED_ROWS + 1;
    Census *census = allocate(1, sizeof *census, error);
    uint16_t *shades = allocate((size_t)photo->width, sizeof *shades, error);
    const bool ok = census && shades;
    *inks = (Inks){0};
    light_measure(&inks->light, photo, light_walls);
    for (int y = skip / 2; ok && y < photo->height; y += skip) {
        light_even_row(&inks->light, y, shades);
        for (int x = 0; x < photo->width; x++) census->pixels[shades[x]]++;
    }
    if (ok) inks->paper = find_paper(census);
    for (int y = skip / 2; ok && y < photo->height; y += skip) {
        light_even_row(&inks->light, y, shades);
        count_strokes(inks, shades, photo->width, census);
    }
    if (ok && find_wall(inks, census, runner_up)) {
        if (cuts_differ(inks, census, FAINT_CUT, DEFAULT_THRESHOLD + 0.1F))
            inks->thresholds[inks->threshold_count++] = FAINT_CUT;
        inks->thresholds[inks->threshold_count++] = DEFAULT_THRESHOLD;
        if (cuts_differ(inks, census, DEFAULT_THRESHOLD - 0.05F, FIRM_CUT))
            inks->thresholds[inks->threshold_count++] = FIRM_CUT;
    }
    free(census);
    free(shades);
    return ok;
}

/* JPEG keeps a colour less sharply than its darkness, which leaves a grey rim round a mark. Such
 * pixels are not as dark as a wall, and take the colour beside them. */
static void settle_rims(Plane *plane) {
    enum { TAKEN = 0x80 };
    uint8_t *const end = plane_row(plane, plane->height);
    uint8_t *first = end, *last = plane->pixels;
    for (uint8_t *at = plane->pixels; (at = memchr(at, DIM, (size_t)(end - at)));) {
        const int y = (int)((at - plane->pixels) / plane->width),
                  x = (int)(at - plane_row(plane, y));
        uint8_t sort = WALL;
        for (int down = -1; down <= 1; down++) {
            for (int across = -1; across <= 1; across++) {
                const uint8_t beside = plane_get(plane, x + across, y + down);
                if (beside >= FIRST_HUE && beside < TAKEN) sort = beside | TAKEN;
            }
        }
        if ((*at = sort) == WALL) continue;
        first = MIN(first, at);
        last = at;
    }
    for (uint8_t *at = first; at <= last; at++) *at &= TAKEN - 1;
}

static uint8_t sort_with_rims(const Inks *inks, float cut, int shade) {
    const uint8_t sort = sort_shade(inks, cut, shade);
    return sort == WALL && has_grey_walls(inks) && sort_shade(inks, FIRM_CUT, shade) != WALL ? DIM
                                                                                             : sort;
}

bool inks_classify(const Inks *inks, float cut, Plane *plane, Error *error) {
    const RgbImage *photo = inks->light.photo;
    uint8_t sorts[SHADES] = {0}; /* one more than the sort, once that is worked out */
    uint16_t *shades = NULL;
    const int width = photo->width;
    const bool ok = plane_init(plane, photo->width, photo->height, error) &&
                    (shades = allocate((size_t)photo->width, sizeof *shades, error));
    for (int y = 0; ok && y < photo->height; y++) {
        uint8_t *row = plane_row(plane, y);
        light_even_row(&inks->light, y, shades);
        for (int x = 0; x < width; x++) {
            if (UNLIKELY(!sorts[shades[x]]))
                sorts[shades[x]] = (uint8_t)(sort_with_rims(inks, cut, shades[x]) + 1);
            row[x] = (uint8_t)(sorts[shades[x]] - 1);
        }
    }
    if (ok) settle_rims(plane);
    free(shades);
    return ok;
}
