#include "light.h"

#include "leptonica.h"
#include "reduce.h"

#include <stdlib.h>
#include <string.h>

/* The paper is measured in a copy that is about this many pixels long. */
enum { MAP_SIDE = 480 };

static int brightness_of(const Plane channels[CHANNELS], size_t i) {
    return (channels[0].pixels[i] + channels[1].pixels[i] + channels[2].pixels[i]) / CHANNELS;
}

static bool split_channels(Light *light, Error *error) {
    const RgbImage *photo = light->photo;
    const uint8_t flip = light->negative ? 255 : 0;
    RgbImage map;
    bool ok = photo_reduce(photo, (PixelBox){{0, 0}, {photo->width, photo->height}}, light->block,
                           &map, error);
    for (int c = 0; ok && c < CHANNELS; c++)
        ok = plane_init(&light->paper[c], map.width, map.height, error);
    for (size_t i = 0; ok && i < plane_area(light->paper); i++) {
        light->paper[0].pixels[i] = map.pixels[i].red ^ flip;
        light->paper[1].pixels[i] = map.pixels[i].green ^ flip;
        light->paper[2].pixels[i] = map.pixels[i].blue ^ flip;
    }
    free(map.pixels);
    return ok;
}

/* The extra pixel of erosion keeps the bright side of an edge from reaching over to the dark side,
 * which would look like a line of ink. */
static bool remove_ink(Plane *plane, int fraction, Error *error) {
    const int radius = MAX(plane->width, plane->height) / (2 * fraction) + 1;
    return plane_dilate_and_erode(plane, radius, radius + 1, error);
}

/* Takes the paper's brightness from a finer measurement. Its tint stays, so that a coloured mark of
 * middle size is still seen. */
static void follow_brightness(Light *light, const Plane *brightness) {
    for (size_t i = 0; i < plane_area(brightness); i++) {
        const int before = MAX(1, brightness_of(light->paper, i));
        for (int c = 0; c < CHANNELS; c++)
            light->paper[c].pixels[i] =
                (uint8_t)MIN(255, light->paper[c].pixels[i] * brightness->pixels[i] / before);
    }
}

/* Unmarks the dark areas that are large, or reach in from the edge of the picture. */
static bool keep_only_blots(Plane *dark, Error *error) {
    Blobs blobs;
    const bool ok = blobs_find(dark, WALL, WALL, BY_SIDES, &blobs, error);
    for (Blob *blob = blobs.list; ok && blob < blobs.list + blobs.count; blob++)
        if (blob->area > plane_area(dark) / 20 ||
            (box_touches_edge(blob->box, dark) &&
             box_longer(blob->box) > MAX(dark->width, dark->height) / WIDEST_INK))
            blob->value = PAPER;
    if (ok) blobs_paint(&blobs, dark);
    blobs_free(&blobs);
    return ok;
}

/* A solid area of ink is too wide for remove_ink. It shows by being less than half as bright as the
 * paper around it, and gets that paper's colour. */
static bool cover_solid_ink(Light *light, Lighting lighting, Error *error) {
    const Plane *size = light->paper;
    Plane around[CHANNELS] = {{0}}, dark = {0};
    bool ok = plane_init(&dark, size->width, size->height, error);
    for (int c = 0; ok && c < CHANNELS; c++)
        ok = plane_copy(&light->paper[c], &around[c], error) &&
             plane_dilate_and_erode(&around[c], MAX(size->width, size->height) / 4, 0, error);
    for (size_t i = 0; ok && i < plane_area(size); i++)
        if (2 * brightness_of(light->paper, i) < brightness_of(around, i)) dark.pixels[i] = WALL;
    ok = ok && (lighting != HARD_SHADOWS || keep_only_blots(&dark, error));
    for (int c = 0; c < CHANNELS; c++) {
        for (size_t i = 0; ok && i < plane_area(size); i++)
            if (dark.pixels[i]) light->paper[c].pixels[i] = around[c].pixels[i];
        plane_free(&around[c]);
    }
    plane_free(&dark);
    return ok;
}

bool light_measure(Light *light, const RgbImage *photo, bool negative, Lighting lighting,
                   Error *error) {
    *light = (Light){photo, negative,
                     .block = MAX(2, (MAX(photo->width, photo->height) - 1) / MAP_SIDE + 1)};
    Plane brightness = {0};
    bool ok = split_channels(light, error);
    if (ok && lighting == HARD_SHADOWS) {
        ok = plane_init(&brightness, light->paper->width, light->paper->height, error);
        for (size_t i = 0; ok && i < plane_area(&brightness); i++)
            brightness.pixels[i] = (uint8_t)brightness_of(light->paper, i);
        ok = ok && remove_ink(&brightness, THIN_INK, error);
    }
    for (int c = 0; ok && c < CHANNELS; c++)
        ok = remove_ink(&light->paper[c], lighting == EVEN_LIGHT ? 2 : WIDEST_INK, error);
    if (ok && lighting == HARD_SHADOWS) follow_brightness(light, &brightness);
    plane_free(&brightness);
    return ok && cover_solid_ink(light, lighting, error);
}

void light_free(Light *light) {
    for (int c = 0; c < CHANNELS; c++) plane_free(&light->paper[c]);
}

/* `gain` is in units of 1/256. */
static uint8_t evened(int value, int paper, int gain) {
    return (uint8_t)clamp(255 - (paper - value) * gain / 256, 0, 255);
}

void light_even_row(const Light *light, int y, Rgb *row) {
    /* Darker paper is not brightened any further, since that would only magnify its grain. */
    enum { DIMMEST_PAPER = 64 };
    const RgbImage *photo = light->photo;
    const Rgb *in = photo->pixels + (ptrdiff_t)y * photo->width;
    const int flip = light->negative ? 255 : 0;
    for (int column = 0, x = 0; x < photo->width; column++) {
        int paper[CHANNELS], gain[CHANNELS];
        for (int c = 0; c < CHANNELS; c++) {
            paper[c] = plane_row(&light->paper[c], y / light->block)[column];
            gain[c] = 255 * 256 / MAX(paper[c], DIMMEST_PAPER);
        }
        for (const int end = MIN(photo->width, x + light->block); x < end; x++)
            row[x] = (Rgb){evened(in[x].red ^ flip, paper[0], gain[0]),
                           evened(in[x].green ^ flip, paper[1], gain[1]),
                           evened(in[x].blue ^ flip, paper[2], gain[2])};
    }
}
