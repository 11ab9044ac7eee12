/* What the encoders of inline.h share. */
#ifndef FORMATS_IMAGE_INLINE_COLOURS_H
#define FORMATS_IMAGE_INLINE_COLOURS_H

#include <mazeplay/base/palette.h>
#include <mazeplay/formats/image/inline.h>

static inline const uint32_t *row_of(PixelArea area, int64_t y) {
    return area.pixels + (size_t)y * (size_t)area.stride;
}

/* A sample of the rows finds all the colours that matter in a large image. */
static inline const Palette *choose_colours(Quantiser *quantiser, PixelArea area, int colours,
                                            bool compact) {
    enum { SAMPLED_PIXELS = 1 << 16, WIDEST_STEP = 5, TOLERANCE = 4, COMPACT_TOLERANCE = 140 };
    const int step = (int)MIN(1 + (int64_t)area.width * area.height / SAMPLED_PIXELS, WIDEST_STEP);
    for (int y = 0; y < area.height; y += step)
        quantiser_count(quantiser, row_of(area, y), (size_t)area.width);
    return quantiser_choose(quantiser, colours, compact ? COMPACT_TOLERANCE : TOLERANCE);
}

#endif
