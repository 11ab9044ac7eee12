/* A picture held whole, in colour. */
#include "formats.h"

#include <stdlib.h>

typedef struct {
    Photo *photo;
    int most_pixels;
    unsigned paper;
    bool has_clear, shows;
} Darkroom;

static bool begin(void *context, int64_t width, int64_t height, Error *error) {
    const Darkroom *room = context;
    if (!picture_size_allowed(width, height, MAX_PICTURE_PIXELS, error)) return false;
    if (!picture_size_allowed(width, height, room->most_pixels, error)) {
        error->kind = ERROR_OVER_BUDGET;
        return false;
    }
    free(room->photo->pixels);
    *room->photo =
        (Photo){allocate((size_t)(width * height), sizeof(Tint), error), (int)width, (int)height};
    return room->photo->pixels;
}

static void take(void *context, Span span) {
    enum { NEARLY_WHITE = 0xf0 };
    Darkroom *room = context;
    const ptrdiff_t width = room->photo->width, step = span.dy * width + span.dx;
    const unsigned paper = room->paper;
    Tint *const first = room->photo->pixels + span.y * width + span.x;
    unsigned light = 0xff, opacity = OPAQUE;
    for (ptrdiff_t i = 0; i < span.count; i++) {
        const uint8_t *rgba = span.rgba + i * RGBA;
        const Tint tint = {on_paper(rgba, 0, paper), on_paper(rgba, 1, paper),
                           on_paper(rgba, 2, paper)};
        opacity &= rgba[3];
        light &= tint.red & tint.green & tint.blue;
        first[i * step] = tint;
    }
    room->has_clear |= opacity != OPAQUE;
    room->shows |= light < NEARLY_WHITE;
}

bool picture_develop(PictureFile *picture, int most_pixels, Error *error) {
    if (picture->photo.pixels) return true;
    Darkroom room = {&picture->photo, most_pixels, .paper = 255};
    const Sink sink = {begin, take, &room, &picture->note};
    bool ok = picture_decode(picture, &sink, error);
    /* White lines on nothing show only on black paper. */
    room.paper = 0;
    if (ok && room.has_clear && !room.shows) ok = picture_decode(picture, &sink, error);
    if (!ok) picture_close(picture);
    return ok;
}

void picture_close(PictureFile *picture) {
    free(picture->photo.pixels);
    free(picture->note);
    picture->photo = (Photo){0};
    picture->note = NULL;
}
