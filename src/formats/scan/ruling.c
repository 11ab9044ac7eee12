#include "ruling.h"

#include "colour.h"
#include "leptonica.h"

static uint8_t *channel_of(Rgb *pixel, int channel) {
    return channel == 0 ? &pixel->red : channel == 1 ? &pixel->green : &pixel->blue;
}

/* A line is darker than the floor, and may be lighter than the walls. So a closing removes it from
 * the one, and a closing of the negative from the other. A mark may be a thin frame too, but is
 * vivid. */
bool photo_without_ruling(const RgbImage *photo, RgbImage *copy, Error *error) {
    enum { VIVID = 150 };
    const int radius = MAX(photo->width, photo->height) / 160 + 1;
    Plane plane = {0};
    *copy = (RgbImage){NULL, photo->width, photo->height};
    bool ok = plane_init(&plane, photo->width, photo->height, error) &&
              (copy->pixels = allocate(plane_area(&plane), sizeof(Rgb), error));
    const size_t area = plane_area(&plane);
    for (int channel = 0; ok && channel < CHANNELS; channel++) {
        for (size_t i = 0; i < area; i++) plane.pixels[i] = *channel_of(&photo->pixels[i], channel);
        for (int pass = 0; ok && pass < 2; pass++) {
            ok = plane_dilate_and_erode(&plane, radius, radius, error);
            for (size_t i = 0; i < area; i++) plane.pixels[i] = 255 - plane.pixels[i];
        }
        for (size_t i = 0; i < area; i++) *channel_of(&copy->pixels[i], channel) = plane.pixels[i];
    }
    for (size_t i = 0; ok && i < area; i++)
        if (colour_chroma(colour_of(photo->pixels[i])) > VIVID) copy->pixels[i] = photo->pixels[i];
    plane_free(&plane);
    return ok;
}
