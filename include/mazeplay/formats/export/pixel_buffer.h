/* Pixels in memory for Cairo to draw on. */
#ifndef MAZEPLAY_FORMATS_EXPORT_PIXEL_BUFFER_H
#define MAZEPLAY_FORMATS_EXPORT_PIXEL_BUFFER_H

#include <mazeplay/formats/draw.h>

typedef struct {
    uint32_t *pixels; /* row by row; a Colour in the low 24 bits, and anything above them */
    int width, height;
} PixelBuffer;

/* Loads Cairo too. The caller frees the pixels, also after a failure. */
bool pixel_buffer_init(PixelBuffer *buffer, int width, int height, Error *error);
/* Returns a context in which the first pixel is at left, top. pixel_buffer_end frees it, and
 * reports any failure. Only then may the pixels be used. */
cairo_t *pixel_buffer_begin(const PixelBuffer *buffer, int left, int top);
bool pixel_buffer_end(cairo_t *cr, Error *error);

/* Copies the buffer to left, top of another picture. */
void pixel_buffer_paint(cairo_t *cr, const PixelBuffer *buffer, int left, int top);

#endif
