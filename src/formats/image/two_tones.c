/* A picture as a bitmap. It goes by twice: once to count its colours, once to sort its pixels. */
#include "colours.h"
#include "formats.h"

#include <stdlib.h>

typedef struct {
    Bitmap *bitmap;
    bool counted;
    uint32_t counts[2][COLOUR_BINS]; /* on white paper, and on black */
    uint32_t clear;                  /* pixels that are less than half opaque */
    bool on_black, by_opacity, is_set[COLOUR_BINS];
} Sorter;

static unsigned bin_of(unsigned red, unsigned green, unsigned blue) {
    return (red >> 4) << 8 | (green >> 4) << 4 | blue >> 4;
}

static unsigned bin_on_paper(const uint8_t *rgba, bool black) {
    const unsigned paper = black ? 0 : 255;
    return bin_of(on_paper(rgba, 0, paper), on_paper(rgba, 1, paper), on_paper(rgba, 2, paper));
}

static bool begin(void *context, int64_t width, int64_t height, Error *error) {
    const Sorter *sorter = context;
    return sorter->counted || bitmap_init(sorter->bitmap, width, height, error);
}

static void take(void *context, Span span) {
    Sorter *sorter = context;
    for (; span.count--; span.x += span.dx, span.y += span.dy, span.rgba += RGBA) {
        const bool opaque = span.rgba[3] >= 128;
        if (!sorter->counted) {
            sorter->counts[0][bin_on_paper(span.rgba, false)]++;
            sorter->counts[1][bin_on_paper(span.rgba, true)]++;
            sorter->clear += !opaque;
        } else if (sorter->by_opacity ? opaque
                                      : sorter->is_set[bin_on_paper(span.rgba, sorter->on_black)])
            bitmap_set(sorter->bitmap, (size_t)span.x, (size_t)span.y);
    }
}

/* A photo is on its paper already. */
static bool take_photo(Sorter *sorter, const Photo *photo, Error *error) {
    const Tint *tint = photo->pixels;
    if (!begin(sorter, photo->width, photo->height, error)) return false;
    for (size_t y = 0; y < (size_t)photo->height; y++) {
        for (size_t x = 0; x < (size_t)photo->width; x++, tint++) {
            const unsigned bin = bin_of(tint->red, tint->green, tint->blue);
            if (!sorter->counted) sorter->counts[0][bin]++;
            else if (sorter->is_set[bin]) bitmap_set(sorter->bitmap, x, y);
        }
    }
    return true;
}

static void choose_pixels(Sorter *sorter, bool noted, Tones *tones) {
    const uint32_t pixels = (uint32_t)sorter->bitmap->width * (uint32_t)sorter->bitmap->height;
    if (!tones) {
        /* Rounded corners do not make a drawing on white paper a cut-out. */
        sorter->by_opacity = sorter->clear > pixels / 50;
        choose_dark_colours(sorter->counts[0], sorter->is_set);
        return;
    }
    /* White lines on nothing show only on black paper. */
    sorter->on_black = sorter->clear && sorter->counts[0][COLOUR_BINS - 1] == pixels;
    *tones = choose_wall_colours(sorter->counts[sorter->on_black], sorter->is_set);
    /* A picture of ours may have no wall at all, and its marks are no walls even then. */
    for (size_t bin = 0; noted && bin < COLOUR_BINS; bin++)
        sorter->is_set[bin] &= bin / 256 == bin % 16;
}

/* With no `tones` it is the shape that is wanted. */
static bool sort_pixels(PictureFile *picture, Bitmap *bitmap, Tones *tones, Error *error) {
    if (picture->format == PICTURE_PBM)
        return read_pbm(picture->bytes, picture->length, bitmap, error);
    Sorter *sorter = allocate(1, sizeof *sorter, error);
    const Sink sink = {begin, take, sorter, &picture->note};
    bool ok = sorter;
    for (int round = 0; ok && round < 2; round++) {
        sorter->bitmap = bitmap;
        sorter->counted = round;
        if (round) choose_pixels(sorter, picture->note, tones);
        ok = tones && picture->photo.pixels ? take_photo(sorter, &picture->photo, error)
                                            : picture_decode(picture, &sink, error);
    }
    free(sorter);
    return ok && (!picture->note || (bitmap->note = copy_string(picture->note, error)));
}

bool picture_walls(PictureFile *picture, Bitmap *bitmap, Tones *tones, Error *error) {
    *tones = (Tones){.crisp = true};
    return sort_pixels(picture, bitmap, tones, error);
}

bool picture_shape(PictureFile *picture, Bitmap *bitmap, Error *error) {
    return sort_pixels(picture, bitmap, NULL, error);
}
