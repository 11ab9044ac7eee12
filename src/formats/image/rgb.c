/* A picture held whole, in colour. */
#include "formats.h"

#include <stdlib.h>

typedef struct {
    RgbImage *image;
    int max_pixels;
    unsigned background;
    bool has_transparency, has_visible_pixels;
} RgbLoader;

static bool begin(void *context, int64_t width, int64_t height, Error *error) {
    const RgbLoader *room = context;
    if (!image_check_size(width, height, MAX_IMAGE_PIXELS, error)) return false;
    if (!image_check_size(width, height, room->max_pixels, error)) {
        error->kind = ERROR_OVER_BUDGET;
        return false;
    }
    free(room->image->pixels);
    *room->image =
        (RgbImage){allocate((size_t)(width * height), sizeof(Rgb), error), (int)width, (int)height};
    return room->image->pixels;
}

static void write_span(void *context, PixelSpan span) {
    enum { NEARLY_WHITE = 0xf0 };
    RgbLoader *room = context;
    const ptrdiff_t width = room->image->width, step = span.dy * width + span.dx;
    const unsigned paper = room->background;
    Rgb *const first = room->image->pixels + span.y * width + span.x;
    unsigned light = 0xff, opacity = OPAQUE;
    for (ptrdiff_t i = 0; i < span.count; i++) {
        const uint8_t *rgba = span.rgba + i * RGBA;
        const Rgb tint = {blend_channel(rgba, 0, paper), blend_channel(rgba, 1, paper),
                          blend_channel(rgba, 2, paper)};
        opacity &= rgba[3];
        light &= tint.red & tint.green & tint.blue;
        first[i * step] = tint;
    }
    room->has_transparency |= opacity != OPAQUE;
    room->has_visible_pixels |= light < NEARLY_WHITE;
}

bool image_load_rgb(ImageFile *picture, int most_pixels, Error *error) {
    if (picture->rgb.pixels) return true;
    RgbLoader room = {&picture->rgb, most_pixels, .background = 255};
    const PixelSink sink = {begin, write_span, &room, &picture->metadata};
    bool ok = image_decode(picture, &sink, error);
    /* White lines on nothing show only on black paper. */
    room.background = 0;
    if (ok && room.has_transparency && !room.has_visible_pixels)
        ok = image_decode(picture, &sink, error);
    if (!ok) image_close(picture);
    return ok;
}

void image_close(ImageFile *picture) {
    free(picture->rgb.pixels);
    free(picture->metadata);
    picture->rgb = (RgbImage){0};
    picture->metadata = NULL;
}
