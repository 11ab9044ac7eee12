/* Something that changes step by step, and its cutting to a GIF's time and size. */
#ifndef FORMATS_GIF_EXPORT_SCENE_H
#define FORMATS_GIF_EXPORT_SCENE_H

#include "frame.h"

#include <mazeplay/formats/gif_export.h>

enum { PICTURE_TOP = LINE_HEIGHT + FRAME_MARGIN };

typedef struct {
    int picture_height; /* from PICTURE_TOP, under the heading */
    GifFooter footer;
    uint64_t length;      /* in steps */
    uint64_t tail;        /* the last so many are of little interest, and are hurried */
    int steps_per_second; /* steps a second, where there is the time */
    /* Paints the heading and the picture over those of the last frame. The steps rise, but may
     * begin again from 0. */
    bool (*paint)(void *context, uint64_t step, const Frame *frame, Error *error);
    /* May be NULL. For a scene that is slow to jump about in: it goes through every step, calls
     * `show` at each, and stops if that returns false. */
    bool (*play)(void *context, FrameHandler *show, void *show_context, Error *error);
    void *context;
} GifScene;

bool scene_write(const GifScene *scene, const GifExport *gif, Error *error);

#endif
