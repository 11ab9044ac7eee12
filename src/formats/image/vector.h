/* What the decoders of SVG and PDF share: each has a library draw on a Cairo surface. */
#ifndef FORMATS_IMAGE_VECTOR_H
#define FORMATS_IMAGE_VECTOR_H

#include "decoder.h"

#include <mazeplay/library/cairo.h>

typedef struct {
    const char *format;   /* its name, for errors */
    double width, height; /* in the units that `draw` uses */
    bool (*draw)(void *context, cairo_t *cr, Error *error);
    void *context;
} VectorDrawing;

/* Draws it on a transparent background, scaled to at most MAX_VECTOR_PIXELS. */
bool vector_render(const VectorDrawing *drawing, const PixelSink *sink, Error *error);

bool svg_captions(const ImageFile *file, Captions *captions, Error *error);
bool pdf_captions(const ImageFile *file, Captions *captions, Error *error);
/* Fails if a compressed part of the file is damaged. */
bool pdf_check_streams(const uint8_t *bytes, size_t length, Error *error);

#endif
