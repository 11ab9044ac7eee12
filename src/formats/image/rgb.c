/* Decodes a whole image into memory, in RGB. */
#include "decoder.h"

#include <stdlib.h>

typedef struct {
    RgbImage *image;
    int max_pixels;
    unsigned background;
    bool has_transparency, has_visible_pixels;
} RgbLoader;

static bool begin(void *context, int64_t width, int64_t height, Error *error) {
    const RgbLoader *loader = context;
    if (!image_check_size(width, height, MAX_IMAGE_PIXELS, error)) return false;
    if (!image_check_size(width, height, loader->max_pixels, error)) {
        error->kind = ERROR_OVER_BUDGET;
        return false;
    }
    free(loader->image->pixels);
    *loader->image =
        (RgbImage){allocate((size_t)(width * height), sizeof(Rgb), error), (int)width, (int)height};
    return loader->image->pixels;
}

static void write_span(void *context, PixelSpan span) {
    enum { NEARLY_WHITE = 0xf0 };
    RgbLoader *loader = context;
    const ptrdiff_t width = loader->image->width, step = span.dy * width + span.dx;
    const unsigned background = loader->background;
    Rgb *const first = loader->image->pixels + span.y * width + span.x;
    unsigned light = 0xff, opacity = OPAQUE;
    for (ptrdiff_t i = 0; i < span.count; i++) {
        const uint8_t *rgba = span.rgba + i * RGBA;
        const Rgb colour = {blend_channel(rgba, 0, background), blend_channel(rgba, 1, background),
                            blend_channel(rgba, 2, background)};
        opacity &= rgba[3];
        light &= colour.red & colour.green & colour.blue;
        first[i * step] = colour;
    }
    loader->has_transparency |= opacity != OPAQUE;
    loader->has_visible_pixels |= light < NEARLY_WHITE;
}

bool image_load_rgb(ImageFile *file, int max_pixels, Error *error) {
    if (file->rgb.pixels) return true;
    RgbLoader loader = {&file->rgb, max_pixels, .background = 255};
    const PixelSink sink = {begin, write_span, &loader, &file->metadata};
    bool ok = image_decode(file, &sink, error);
    /* White lines on a transparent background show only against black. */
    loader.background = 0;
    if (ok && loader.has_transparency && !loader.has_visible_pixels)
        ok = image_decode(file, &sink, error);
    if (!ok) image_close(file);
    return ok;
}

void image_close(ImageFile *file) {
    free(file->rgb.pixels);
    free(file->metadata);
    file->rgb = (RgbImage){0};
    file->metadata = NULL;
}
