#include "strokes.h"

#include <stdlib.h>

enum { SAMPLED_ROWS = 200, LEVELS = 256, MAX_STROKES = 1 << 17 };

static int row_step(const Light *light) {
    return light->photo->height / SAMPLED_ROWS + 1;
}

static int quantile(const uint64_t counts[LEVELS], double share) {
    uint64_t all = 0, seen = 0;
    int level = 0;
    for (int i = 0; i < LEVELS; i++) all += counts[i];
    while (level + 1 < LEVELS && (double)(seen += counts[level]) < share * (double)all) level++;
    return level;
}

/* The paper is the lighter part of the picture. Its grain is measured by the differences between
 * pixels that are close together, of which few are at the edge of a wall. */
static void measure_paper(const Light *light, Rgb *row, Strokes *strokes) {
    enum { MIN_INK = 7, APART = 2, LIGHT_PIXEL = 190 };
    uint64_t levels[CHANNELS][LEVELS] = {{0}}, steps[LEVELS] = {0};
    for (int y = row_step(light) / 2; y < light->photo->height; y += row_step(light)) {
        light_even_row(light, y, row);
        for (int x = APART; x < light->photo->width; x++) {
            const float level = colour_mean(colour_of(row[x]));
            if (level < LIGHT_PIXEL) continue;
            levels[0][row[x].red]++;
            levels[1][row[x].green]++;
            levels[2][row[x].blue]++;
            steps[(int)fabsf(level - colour_mean(colour_of(row[x - APART])))]++;
        }
    }
    strokes->paper = (FloatRgb){(float)quantile(levels[0], 0.6), (float)quantile(levels[1], 0.6),
                                (float)quantile(levels[2], 0.6)};
    strokes->faintest = MIN_INK + 3 * (float)MIN(quantile(steps, 0.4), 10);
}

static bool add_stroke(Strokes *strokes, Stroke stroke, Error *error) {
    if (strokes->count == MAX_STROKES) return true;
    Stroke *list =
        reserve(strokes->list, &strokes->capacity, strokes->count + 1, sizeof *list, error);
    if (!list) return false;
    strokes->list = list;
    list[strokes->count++] = stroke;
    return true;
}

/* A stroke ends where the ink has faded to half, and the next begins where it darkens again. */
static bool add_row(Strokes *strokes, const Rgb *row, int width, Error *error) {
    const int widest_gap = width / 60 + 2;
    Stroke stroke = {0};
    float darkest = 0, lightest = 0;
    for (int x = 0, gap = widest_gap; x <= width; x++) {
        const FloatRgb ink =
            x < width ? colour_plus(strokes->paper, colour_of(row[x]), -1) : (FloatRgb){0};
        const float dark = MAX(0, colour_mean(ink));
        if (dark > MAX(darkest, lightest + strokes->faintest)) {
            darkest = dark;
            stroke = (Stroke){ink, (float)MIN(gap + 1, widest_gap)};
        } else if (darkest > 0 && dark < darkest / 2) {
            if (!add_stroke(strokes, stroke, error)) return false;
            darkest = 0;
            lightest = dark;
            gap = 0;
        } else if (darkest <= 0) {
            lightest = MIN(lightest, dark);
            gap++;
        }
    }
    return true;
}

static int by_darkness(const void *a, const void *b) {
    const float first = colour_mean(((const Stroke *)a)->ink),
                second = colour_mean(((const Stroke *)b)->ink);
    return (first > second) - (first < second);
}

bool strokes_find(const Light *light, Strokes *strokes, Error *error) {
    const RgbImage *photo = light->photo;
    Rgb *row = allocate((size_t)photo->width, sizeof *row, error);
    bool ok = row;
    *strokes = (Strokes){0};
    if (ok) measure_paper(light, row, strokes);
    for (int y = row_step(light) / 2; ok && y < photo->height; y += row_step(light)) {
        light_even_row(light, y, row);
        ok = add_row(strokes, row, photo->width, error);
    }
    if (strokes->count) qsort(strokes->list, strokes->count, sizeof(Stroke), by_darkness);
    free(row);
    return ok;
}
