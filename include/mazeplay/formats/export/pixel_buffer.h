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
/* As pixel_context_begin, with the first pixel at left, top. */
cairo_t *pixel_buffer_begin(const PixelBuffer *buffer, int left, int top);

/* Copies the buffer to left, top of another picture. */
void pixel_buffer_paint(cairo_t *cr, const PixelBuffer *buffer, int left, int top);

#endif
