/* Estimates the paper's brightness in each block of a photo, and divides it out. */
#include "ink.h"

#include <math.h>

/* A block that is darker than this fraction of a neighbour is inside a wall or off the page, and
 * takes the neighbour's level. */
static const float MIN_SHADOW_RATIO = 0.55F, MIN_PAPER_LEVEL = 24;

static int brightness_at(const RgbImage *photo, int x, int y) {
    const Rgb pixel = photo->pixels[(size_t)y * (size_t)photo->width + (size_t)x];
    return (77 * pixel.red + 150 * pixel.green + 29 * pixel.blue) >> 8;
}

static float brightest_in(const Light *light, int column, int row) {
    const RgbImage *photo = light->photo;
    const int skip = light->block / 24 + 1, left = column * light->block, top = row * light->block;
    int max = 0;
    /* Each row starts one pixel later, or the samples could all hit walls of a regular drawing. */
    for (int y = top, turn = 0; y < MIN(top + light->block, photo->height); y += skip, turn++)
        for (int x = left + turn % skip; x < MIN(left + light->block, photo->width); x += skip)
            max = MAX(max, brightness_at(photo, x, y) ^ (light->negative ? 255 : 0));
    return fmaxf((float)max, MIN_PAPER_LEVEL);
}

static float brightest_beside(const Light *light, int column, int row) {
    float max = 0;
    for (int y = MAX(row - 1, 0); y <= MIN(row + 1, light->rows - 1); y++)
        for (int x = MAX(column - 1, 0); x <= MIN(column + 1, light->columns - 1); x++)
            max = fmaxf(max, light->levels[y][x]);
    return max;
}

void light_measure(Light *light, const RgbImage *photo, bool negative) {
    enum { MIN_BLOCK = 8 };
    const int block = MAX(MIN_BLOCK, (MAX(photo->width, photo->height) - 1) / LIGHT_BLOCKS + 1);
    float own[LIGHT_BLOCKS][LIGHT_BLOCKS];
    *light = (Light){photo, negative, block, (photo->width - 1) / block + 1,
                     .rows = (photo->height - 1) / block + 1};
    for (int y = 0; y < light->rows; y++)
        for (int x = 0; x < light->columns; x++)
            own[y][x] = light->levels[y][x] = brightest_in(light, x, y);
    for (bool changed = true; changed;) {
        changed = false;
        for (int y = 0; y < light->rows; y++) {
            for (int x = 0; x < light->columns; x++) {
                const float beside = brightest_beside(light, x, y);
                if (own[y][x] >= MIN_SHADOW_RATIO * beside || light->levels[y][x] >= beside)
                    continue;
                light->levels[y][x] = beside;
                changed = true;
            }
        }
    }
}

/* Returns the factor, in units of 1/65536, that scales the paper to the highest shade. */
static int32_t gain_at(const Light *light, int column, int y) {
    const float place = fmaxf(0, (float)y / (float)light->block - 0.5F),
                part = place - floorf(place);
    const int x = clamp(column, 0, light->columns - 1), row = MIN((int)place, light->rows - 1);
    return (int32_t)(65536 * 31.9F /
                     (light->levels[row][x] * (1 - part) +
                      light->levels[MIN(row + 1, light->rows - 1)][x] * part));
}

void light_even_row(const Light *light, int y, uint16_t *shades) {
    const RgbImage *photo = light->photo;
    const Rgb *row = photo->pixels + (size_t)y * (size_t)photo->width;
    const int flip = light->negative ? 255 : 0;
    for (int column = -1, x = 0; x < photo->width; column++) {
        const int end = MIN(photo->width, (column + 1) * light->block + light->block / 2);
        int32_t gain = gain_at(light, column, y);
        const int32_t slope = (gain_at(light, column + 1, y) - gain) / light->block;
        for (; x < end; x++, gain += slope) {
            const int red = (row[x].red ^ flip) * gain >> 16,
                      green = (row[x].green ^ flip) * gain >> 16,
                      blue = (row[x].blue ^ flip) * gain >> 16;
            shades[x] = (uint16_t)(MIN(red, 31) << 10 | MIN(green, 31) << 5 | MIN(blue, 31));
        }
    }
}

bool walls_look_light(const RgbImage *photo) {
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
