/* A picture as a bitmap. It goes by twice: once to count its colours, once to sort its pixels. */
#include "colours.h"
#include "formats.h"

#include <stdlib.h>

typedef struct {
    Bitmap *bitmap;
    bool counted;
    uint32_t counts[2][COLOUR_BINS]; /* on white paper, and on black */
    uint32_t transparent;            /* pixels that are less than half opaque */
    bool on_black, by_opacity, is_set[COLOUR_BINS];
} Thresholder;

static unsigned bin_of(unsigned red, unsigned green, unsigned blue) {
    return (red >> 4) << 8 | (green >> 4) << 4 | blue >> 4;
}

static unsigned blended_bin(const uint8_t *rgba, bool black) {
    const unsigned paper = black ? 0 : 255;
    return bin_of(blend_channel(rgba, 0, paper), blend_channel(rgba, 1, paper),
                  blend_channel(rgba, 2, paper));
}

static bool begin(void *context, int64_t width, int64_t height, Error *error) {
    const Thresholder *sorter = context;
    return sorter->counted || bitmap_init(sorter->bitmap, width, height, error);
}

static void write_span(void *context, PixelSpan span) {
    Thresholder *sorter = context;
    for (; span.count--; span.x += span.dx, span.y += span.dy, span.rgba += RGBA) {
        const bool opaque = span.rgba[3] >= 128;
        if (!sorter->counted) {
            sorter->counts[0][blended_bin(span.rgba, false)]++;
            sorter->counts[1][blended_bin(span.rgba, true)]++;
            sorter->transparent += !opaque;
        } else if (sorter->by_opacity ? opaque
                                      : sorter->is_set[blended_bin(span.rgba, sorter->on_black)])
            bitmap_set(sorter->bitmap, (size_t)span.x, (size_t)span.y);
    }
}

/* A photo is on its paper already. */
static bool read_rgb_image(Thresholder *sorter, const RgbImage *photo, Error *error) {
    const Rgb *tint = photo->pixels;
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

static void choose_pixels(Thresholder *sorter, bool noted, ColourStats *tones) {
    const uint32_t pixels = (uint32_t)sorter->bitmap->width * (uint32_t)sorter->bitmap->height;
    if (!tones) {
        /* Rounded corners do not make a drawing on white paper a cut-out. */
        sorter->by_opacity = sorter->transparent > pixels / 50;
        choose_dark_colours(sorter->counts[0], sorter->is_set);
        return;
    }
    /* White lines on nothing show only on black paper. */
    sorter->on_black = sorter->transparent && sorter->counts[0][COLOUR_BINS - 1] == pixels;
    *tones = choose_wall_colours(sorter->counts[sorter->on_black], sorter->is_set);
    /* A picture of ours may have no wall at all, and its marks are no walls even then. */
    for (size_t bin = 0; noted && bin < COLOUR_BINS; bin++)
        sorter->is_set[bin] &= bin / 256 == bin % 16;
}

/* With no `tones` it is the shape that is wanted. */
static bool threshold_image(ImageFile *picture, Bitmap *bitmap, ColourStats *tones, Error *error) {
    if (picture->format == IMAGE_PBM)
        return read_pbm(picture->bytes, picture->length, bitmap, error);
    Thresholder *sorter = allocate(1, sizeof *sorter, error);
    const PixelSink sink = {begin, write_span, sorter, &picture->metadata};
    bool ok = sorter;
    for (int round = 0; ok && round < 2; round++) {
        sorter->bitmap = bitmap;
        sorter->counted = round;
        if (round) choose_pixels(sorter, picture->metadata, tones);
        ok = tones && picture->rgb.pixels ? read_rgb_image(sorter, &picture->rgb, error)
                                          : image_decode(picture, &sink, error);
    }
    free(sorter);
    return ok && (!picture->metadata || (bitmap->metadata = copy_string(picture->metadata, error)));
}

bool image_wall_bitmap(ImageFile *picture, Bitmap *bitmap, ColourStats *tones, Error *error) {
    *tones = (ColourStats){.crisp = true};
    return threshold_image(picture, bitmap, tones, error);
}

bool image_shape_bitmap(ImageFile *picture, Bitmap *bitmap, Error *error) {
    return threshold_image(picture, bitmap, NULL, error);
}
