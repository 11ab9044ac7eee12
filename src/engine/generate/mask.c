/* A maze in the shape of a picture's dark part. */
#include "stencil.h"

static uint64_t count_dark(const Bitmap *mask, int left, int right, int y) {
    static const uint8_t bits_in[] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    const uint8_t *row = mask->bits + (size_t)y * mask->row_bytes;
    uint64_t dark = 0;
    for (int at = left / 8; at <= (right - 1) / 8; at++) {
        const unsigned byte =
            row[at] & 0xffU >> MAX(0, left - 8 * at) & 0xffU << MAX(0, 8 * at + 8 - right);
        dark += bits_in[byte & 15] + bits_in[byte >> 4];
    }
    return dark;
}

static int first_pixel(int cell, int cells, int pixels) {
    return (int)((int64_t)cell * pixels / cells);
}

bool rasterize_mask(const StencilArea *area, const Bitmap *mask, Error *error) {
    uint64_t all_dark = 0, wrong = 0, inside = 0;
    for (int y = 0; y < area->height; y++) {
        if (!report_progress(area->observer, (uint64_t)y, (uint64_t)area->height, error))
            return false;
        const int top = first_pixel(y, area->height, mask->height),
                  bottom = MAX(top + 1, first_pixel(y + 1, area->height, mask->height));
        for (int x = 0; x < area->width; x++) {
            const int left = first_pixel(x, area->width, mask->width),
                      right = MAX(left + 1, first_pixel(x + 1, area->width, mask->width));
            uint64_t dark = 0;
            for (int row = top; row < bottom; row++) dark += count_dark(mask, left, right, row);
            const uint64_t light = (uint64_t)(right - left) * (uint64_t)(bottom - top) - dark;
            if (dark >= light) area_open(area, x, y);
            inside += dark >= light;
            wrong += MIN(dark, light);
            all_dark += dark;
        }
    }
    if (!all_dark) return fail(error, "the mask is empty: no part of it is dark or opaque");
    /* Reject the mask if the pixels that the cells add or lose come to half of its dark area. */
    return (inside > 1 && 2 * wrong < all_dark) ||
           fail(error, "the mask is too fine for this size: its dark parts are thinner than a "
                       "cell; give a larger size, or a bolder picture");
}
