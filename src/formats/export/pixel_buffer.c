#include <mazeplay/formats/export/pixel_buffer.h>

bool pixel_buffer_init(PixelBuffer *buffer, int width, int height, Error *error) {
    *buffer = (PixelBuffer){NULL, width, height};
    return cairo_load(error) &&
           (buffer->pixels = allocate((size_t)width * (size_t)height, sizeof(uint32_t), error));
}

cairo_t *pixel_buffer_begin(const PixelBuffer *buffer, int left, int top) {
    cairo_t *cr = pixel_context_begin(buffer->pixels, CAIRO_FORMAT_RGB24, buffer->width,
                                      buffer->height, buffer->width);
    cairo.translate(cr, -left, -top);
    return cr;
}

void pixel_buffer_paint(cairo_t *cr, const PixelBuffer *buffer, int left, int top) {
    cairo_surface_t *surface = cairo.image_surface_create_for_data(
        (unsigned char *)buffer->pixels, CAIRO_FORMAT_RGB24, buffer->width, buffer->height,
        buffer->width * (int)sizeof(uint32_t));
    cairo.save(cr);
    cairo.set_source_surface(cr, surface, left, top);
    cairo.paint(cr);
    cairo.restore(cr);
    cairo.surface_destroy(surface);
}
