/* A film is anything that changes step by step. film_write chooses which steps become frames, so
 * that the GIF keeps to its limits of time and size. */
#ifndef FORMATS_GIF_EXPORT_FILM_H
#define FORMATS_GIF_EXPORT_FILM_H

#include "frame.h"

#include <mazeplay/formats/gif_export.h>

enum { PICTURE_TOP = LINE_HEIGHT + FRAME_MARGIN + 4 };

typedef struct {
    int picture_height; /* from PICTURE_TOP, under the heading */
    GifFooter footer;
    uint64_t length;      /* in steps */
    uint64_t tail;        /* this many steps at the end are hurried */
    int steps_per_second; /* unless that would take too long */
    /* Paints the heading and the picture over those of the previous frame. `step` only rises,
     * except that it starts again from 0 when a GIF is too large and is encoded anew. */
    bool (*paint)(void *context, uint64_t step, cairo_t *cr, Error *error);
    /* For a film in which seeking is slow; otherwise NULL. It goes through every step, calls
     * `show` at each, and stops if that returns false. */
    bool (*play)(void *context, FrameHandler *show, void *show_context, Error *error);
    void *context;
} Film;

bool film_write(const Film *film, const GifExport *options, Error *error);

#endif
