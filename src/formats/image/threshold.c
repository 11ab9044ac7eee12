/* Reduces an image to a bitmap in two passes: the first counts its colours, and the second sets
 * each pixel or leaves it. So the image need never be in memory. */
#include "colours.h"
#include "formats.h"

#include <stdlib.h>

typedef struct {
    Bitmap *bitmap;
    bool counted;
    uint32_t counts[2][COLOUR_BINS]; /* blended over white, and over black */
    uint32_t transparent;            /* pixels that are less than half opaque */
    bool on_black, by_opacity, is_set[COLOUR_BINS];
} Thresholder;

static unsigned bin_of(unsigned red, unsigned green, unsigned blue) {
    return (red >> 4) << 8 | (green >> 4) << 4 | blue >> 4;
}

static unsigned blended_bin(const uint8_t *rgba, bool black) {
    const unsigned background = black ? 0 : 255;
    return bin_of(blend_channel(rgba, 0, background), blend_channel(rgba, 1, background),
                  blend_channel(rgba, 2, background));
}

static bool begin(void *context, int64_t width, int64_t height, Error *error) {
    const Thresholder *job = context;
    return job->counted || bitmap_init(job->bitmap, width, height, error);
}

static void write_span(void *context, PixelSpan span) {
    Thresholder *job = context;
    for (; span.count--; span.x += span.dx, span.y += span.dy, span.rgba += RGBA) {
        const bool opaque = span.rgba[3] >= 128;
        if (!job->counted) {
            job->counts[0][blended_bin(span.rgba, false)]++;
            job->counts[1][blended_bin(span.rgba, true)]++;
            job->transparent += !opaque;
        } else if (job->by_opacity ? opaque : job->is_set[blended_bin(span.rgba, job->on_black)])
            bitmap_set(job->bitmap, (size_t)span.x, (size_t)span.y);
    }
}

/* One pass over an image that is already decoded, and so has no transparency. */
static bool read_rgb_image(Thresholder *job, const RgbImage *image, Error *error) {
    const Rgb *colour = image->pixels;
    if (!begin(job, image->width, image->height, error)) return false;
    for (size_t y = 0; y < (size_t)image->height; y++) {
        for (size_t x = 0; x < (size_t)image->width; x++, colour++) {
            const unsigned bin = bin_of(colour->red, colour->green, colour->blue);
            if (!job->counted) job->counts[0][bin]++;
            else if (job->is_set[bin]) bitmap_set(job->bitmap, x, y);
        }
    }
    return true;
}

static void choose_pixels(Thresholder *job, bool has_metadata, ColourStats *stats) {
    const uint32_t pixels = (uint32_t)job->bitmap->width * (uint32_t)job->bitmap->height;
    if (!stats) {
        /* A few transparent pixels, such as rounded corners, do not make opacity the shape. */
        job->by_opacity = job->transparent > pixels / 50;
        choose_dark_colours(job->counts[0], job->is_set);
        return;
    }
    /* White lines on a transparent background show only against black. */
    job->on_black = job->transparent && job->counts[0][COLOUR_BINS - 1] == pixels;
    *stats = choose_wall_colours(job->counts[job->on_black], job->is_set);
    /* One of our own images may have no wall at all. Its coloured symbols must not be taken for
     * walls then, so only greys count. */
    for (size_t bin = 0; has_metadata && bin < COLOUR_BINS; bin++)
        job->is_set[bin] &= bin / 256 == bin % 16;
}

/* Finds the walls, or the shape if `stats` is NULL. */
static bool threshold_image(ImageFile *file, Bitmap *bitmap, ColourStats *stats, Error *error) {
    if (file->format == IMAGE_PBM) return read_pbm(file->bytes, file->length, bitmap, error);
    Thresholder *job = allocate(1, sizeof *job, error);
    const PixelSink sink = {begin, write_span, job, &file->metadata};
    bool ok = job;
    for (int pass = 0; ok && pass < 2; pass++) {
        job->bitmap = bitmap;
        job->counted = pass;
        if (pass) choose_pixels(job, file->metadata, stats);
        ok = stats && file->rgb.pixels ? read_rgb_image(job, &file->rgb, error)
                                       : image_decode(file, &sink, error);
    }
    free(job);
    return ok && (!file->metadata || (bitmap->metadata = copy_string(file->metadata, error)));
}

bool image_wall_bitmap(ImageFile *file, Bitmap *bitmap, ColourStats *stats, Error *error) {
    *stats = (ColourStats){.crisp = true};
    return threshold_image(file, bitmap, stats, error);
}

bool image_shape_bitmap(ImageFile *file, Bitmap *bitmap, Error *error) {
    return threshold_image(file, bitmap, NULL, error);
}
