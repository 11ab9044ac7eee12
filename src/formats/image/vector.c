/* Turns a drawing that has no pixels of its own into pixels. */
#include "vector.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Cairo takes up to 32767, but at that very size it leaves out whatever is translucent. */
enum { MAX_CAIRO_SIDE = 32000 };

/* Nothing tells how thin the walls are, so the drawing is made as large as it may be. */
static double scale_for(double width, double height) {
    return fmin(sqrt(MAX_VECTOR_PIXELS / width / height), MAX_CAIRO_SIDE / fmax(width, height));
}

/* Cairo's pixel is a number, 0xAARRGGBB, whose colours are multiplied by its opacity. Returns
 * whether any pixel can be seen. */
static bool convert_to_rgba(uint32_t *pixels, size_t count) {
    bool visible = false;
    for (size_t i = 0; i < count; i++) {
        const uint32_t pixel = pixels[i], opacity = pixel >> 24;
        if (!opacity) continue;
        uint8_t rgba[RGBA] = {(uint8_t)(pixel >> 16), (uint8_t)(pixel >> 8), (uint8_t)pixel,
                              (uint8_t)opacity};
        for (int channel = 0; opacity != OPAQUE && channel < 3; channel++)
            rgba[channel] = (uint8_t)(rgba[channel] * 255U / opacity);
        memcpy(&pixels[i], rgba, RGBA);
        visible = true;
    }
    return visible;
}

bool vector_render(const VectorDrawing *drawing, const PixelSink *sink, Error *error) {
    const double scale = scale_for(drawing->width, drawing->height);
    if (!(drawing->width > 0 && drawing->height > 0 && isnormal(scale)))
        return fail(error, "the %s has no area to draw in", drawing->format);
    const int width = MAX(1, (int)(drawing->width * scale)),
              height = MAX(1, (int)(drawing->height * scale));
    const size_t count = (size_t)width * (size_t)height;
    uint32_t *pixels;
    if (!cairo_load(error) || !sink->begin(sink->context, width, height, error) ||
        !(pixels = allocate(count, sizeof *pixels, error)))
        return false;
    cairo_t *cr = pixel_context_begin(pixels, CAIRO_FORMAT_ARGB32, width, height, width);
    cairo.scale(cr, scale, scale);
    const bool drawn = drawing->draw(drawing->context, cr, error);
    const bool ok = pixel_context_end(cr, error) && drawn &&
                    (convert_to_rgba(pixels, count) ||
                     fail(error, "the %s draws nothing; files that it refers to are never opened",
                          drawing->format));
    for (int y = 0; ok && y < height; y++)
        sink->write(sink->context, (PixelSpan){0, y, 1, 0, width,
                                               (const uint8_t *)(pixels + (ptrdiff_t)y * width)});
    free(pixels);
    return ok;
}
