/* kitty's graphics protocol: deflated RGB in base64, in chunks. Files and shared memory are faster,
 * but this is the one way that every terminal with the protocol takes, and that works over SSH. */
#include "fast_deflate.h"
#include "inline_colours.h"

#include <stdlib.h>
#include <zlib.h>

/* In base64 that is 4096, the most that the protocol allows. */
enum { CHUNK_BYTES = 3072 };

static inline uint8_t *put_rgb(uint8_t *at, uint32_t pixel) {
    at[0] = (uint8_t)(pixel >> 16);
    at[1] = (uint8_t)(pixel >> 8);
    at[2] = (uint8_t)pixel;
    return at + 3;
}

/* These two work in `rgb`, and return the length of what they put in `packed`; 0 for a failure. */

static size_t pack_quickly(PixelArea area, uint8_t *rgb, uint8_t *packed) {
    uint8_t *at = rgb;
    for (int y = 0; y < area.height; y++) {
        const uint32_t *row = row_of(area, y);
        for (int x = 0; x < area.width; x++) at = put_rgb(at, row[x]);
    }
    return fast_deflate(area, rgb, packed);
}

static size_t pack_compactly(PixelArea area, uint8_t *rgb, uint8_t *packed, Error *error) {
    Quantiser *quantiser = quantiser_new(error);
    if (!quantiser) return 0;
    const Palette *palette = choose_colours(quantiser, area, MAX_PALETTE_COLOURS, true);
    uint8_t *at = rgb, *const indexes = packed;
    for (int y = 0; y < area.height; y++) {
        quantiser_map(quantiser, row_of(area, y), (size_t)area.width, indexes);
        for (int x = 0; x < area.width; x++) at = put_rgb(at, palette->colours[indexes[x]]);
    }
    free(quantiser);
    uLongf length = fast_deflate_bound(area);
    if (compress(packed, &length, rgb, (uLong)(at - rgb)) == Z_OK) return length;
    error_set(error, "out of memory");
    return 0;
}

bool encode_kitty(Text *out, PixelArea area, const char *keys, bool compact, Error *error) {
    const size_t rgb_bytes = 3 * (size_t)area.width * (size_t)area.height;
    uint8_t *rgb = allocate(rgb_bytes + fast_deflate_bound(area), 1, error);
    if (!rgb) return false;
    uint8_t *packed = rgb + rgb_bytes;
    const size_t length =
        compact ? pack_compactly(area, rgb, packed, error) : pack_quickly(area, rgb, packed);
    for (size_t at = 0; at < length; at += CHUNK_BYTES) {
        text_add(out, "\033_G");
        if (!at) text_addf(out, "a=T,f=24,o=z,s=%d,v=%d,%s,", area.width, area.height, keys);
        text_add(out, at + CHUNK_BYTES < length ? "q=2,m=1;" : "q=2,m=0;");
        text_add_base64(out, packed + at, MIN(length - at, CHUNK_BYTES));
        text_add(out, "\033\\");
    }
    free(rgb);
    return length && text_ok(out, error);
}
