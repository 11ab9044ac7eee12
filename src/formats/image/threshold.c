/* Reduces an image to a bitmap in two passes: the first counts its colours, and the second sets
 * each pixel or leaves it. So the image need never be in memory. */
#include "decoder.h"

#include <stdlib.h>
#include <string.h>

/* Colours are counted and judged at four bits a channel. */
enum { COLOUR_BINS = 4096 };
/* As a candidate for wall or background, a grey pixel counts GREY_PREFERENCE times as much as a
 * coloured one. An image with less contrast than MIN_CONTRAST is taken as one flat colour. */
enum { GREY_PREFERENCE = 16, MIN_CONTRAST = 20 };

typedef struct {
    int r, g, b;
} BinColour;

static BinColour colour_of(int bin) {
    return (BinColour){bin >> 8, bin >> 4 & 15, bin & 15};
}

static int brightness(BinColour c) {
    return 3 * c.r + 6 * c.g + c.b;
}

static int dot_product(BinColour a, BinColour b) {
    return a.r * b.r + a.g * b.g + a.b * b.b;
}

static BinColour difference(BinColour a, BinColour b) {
    return (BinColour){a.r - b.r, a.g - b.g, a.b - b.b};
}

static void find_range(const uint32_t counts[COLOUR_BINS], int *darkest, int *lightest) {
    *darkest = INT32_MAX;
    *lightest = 0;
    for (int bin = 0; bin < COLOUR_BINS; bin++) {
        if (!counts[bin]) continue;
        *darkest = MIN(*darkest, brightness(colour_of(bin)));
        *lightest = MAX(*lightest, brightness(colour_of(bin)));
    }
}

/* A colour is dark if it is nearer to the image's darkest than to its lightest. In a flat image it
 * is dark if it is nearer to black than to white. */
static void choose_dark_colours(const uint32_t counts[COLOUR_BINS], bool is_dark[COLOUR_BINS]) {
    int darkest, lightest;
    find_range(counts, &darkest, &lightest);
    const int both = lightest - darkest >= MIN_CONTRAST ? darkest + lightest
                                                        : brightness(colour_of(COLOUR_BINS - 1));
    for (int bin = 0; bin < COLOUR_BINS; bin++)
        is_dark[bin] = 2 * brightness(colour_of(bin)) < both;
}

/* Tells the colour of the walls from those of the background, of marks and of a drawn route. */
static ColourStats choose_wall_colours(const uint32_t counts[COLOUR_BINS],
                                       bool is_wall[COLOUR_BINS]) {
    int darkest, lightest;
    find_range(counts, &darkest, &lightest);
    BinColour chosen[2] = {{0, 0, 0}, {15, 15, 15}};
    uint64_t best[2] = {0, 0};
    for (int bin = 0; bin < COLOUR_BINS && lightest - darkest >= MIN_CONTRAST; bin++) {
        const BinColour c = colour_of(bin);
        const bool light = 2 * brightness(c) > darkest + lightest,
                   grey = abs(c.r - c.g) + abs(c.g - c.b) <= 2;
        const uint64_t weight = (uint64_t)counts[bin] * (grey ? GREY_PREFERENCE : 1);
        if (weight > best[light]) chosen[light] = c;
        best[light] = MAX(best[light], weight);
    }
    /* Smoothed edges lie on the line between the two colours. The darker half of that line is
     * wall. */
    const BinColour axis = difference(chosen[1], chosen[0]);
    const int length = dot_product(axis, axis);
    enum { DARK, BETWEEN, LIGHT, OTHER, SORTS };
    uint64_t sums[SORTS] = {0};
    for (int bin = 0; bin < COLOUR_BINS; bin++) {
        const BinColour from_dark = difference(colour_of(bin), chosen[0]);
        const int along = dot_product(from_dark, axis);
        const int off_line = dot_product(from_dark, from_dark) - along * along / length;
        is_wall[bin] = 2 * along <= length && off_line <= 12;
        sums[off_line > 12            ? OTHER
             : 8 * along < length     ? DARK
             : 8 * along > 7 * length ? LIGHT
                                      : BETWEEN] += counts[bin];
    }
    return (ColourStats){50 * sums[BETWEEN] <= MIN(sums[DARK], sums[LIGHT]), sums[OTHER] > 0};
}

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

/* Returns the bin of the ink that our metadata names, or -1 if the image has none of it. */
static int find_ink(const Thresholder *job, const char *metadata) {
    if (!has_prefix(metadata, METADATA_INK)) return -1;
    const Rgb ink = rgb_unpack((uint32_t)strtoul(metadata + strlen(METADATA_INK), NULL, 16));
    const unsigned bin = bin_of(ink.red, ink.green, ink.blue);
    return job->counts[0][bin] ? (int)bin : -1;
}

static void choose_pixels(Thresholder *job, const char *metadata, ColourStats *stats) {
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
    if (!metadata) return;
    /* One of our own images may have no wall at all. Its coloured symbols must not be taken for
     * walls then, so only its ink counts, or else greys. */
    const int ink = find_ink(job, metadata);
    for (int bin = 0; bin < COLOUR_BINS; bin++)
        job->is_set[bin] = ink >= 0 ? bin == ink : job->is_set[bin] && bin / 256 == bin % 16;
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
