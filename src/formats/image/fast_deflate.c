/* One block with the fixed codes of RFC 1951. zlib searches for a match at every byte. Here a pixel
 * is compared only with the one above it and the one to its left. */
#include "fast_deflate.h"

#include "inline_colours.h"

#include <zlib.h>

enum { LONGEST_MATCH = 258 / 3, WINDOW_BYTES = 32768, END_OF_BLOCK = 256 };

/* Some bits, of which the lowest goes first. */
typedef struct {
    uint64_t bits;
    int count;
} Code;

static inline Code join(Code first, Code second) {
    return (Code){first.bits | second.bits << first.count, first.count + second.count};
}

/* A Huffman code goes with its highest bit first. */
static Code reversed(unsigned value, int count) {
    Code code = {0, count};
    for (int i = 0; i < count; i++) code.bits = code.bits << 1 | (value >> i & 1);
    return code;
}

static Code symbol_code(unsigned symbol) {
    return symbol < 144   ? reversed(0x30 + symbol, 8)
           : symbol < 256 ? reversed(0x190 + symbol - 144, 9)
           : symbol < 280 ? reversed(symbol - 256, 7)
                          : reversed(0xc0 + symbol - 280, 8);
}

static Code length_code(unsigned length) {
    if (length == 258) return symbol_code(285);
    unsigned extra = 0;
    while ((length - 3) >> extra >= 8) extra++;
    return join(symbol_code(257 + 4 * extra + ((length - 3) >> extra)),
                (Code){(length - 3) & ((1U << extra) - 1), (int)extra});
}

static Code distance_code(unsigned distance) {
    unsigned extra = 0;
    while ((distance - 1) >> extra >= 4) extra++;
    return join(reversed(2 * extra + ((distance - 1) >> extra), 5),
                (Code){(distance - 1) & ((1U << extra) - 1), (int)extra});
}

typedef struct {
    Code literals[256], lengths[LONGEST_MATCH + 1]; /* the lengths by pixels */
    Code left, above;
    Code pending;
    uint8_t *at;
} Deflater;

static inline void put_code(Deflater *deflater, Code code) {
    Code pending = join(deflater->pending, code);
    if (pending.count >= 32) {
        for (int i = 0; i < 4; i++) *deflater->at++ = (uint8_t)(pending.bits >> 8 * i);
        pending = (Code){pending.bits >> 32, pending.count - 32};
    }
    deflater->pending = pending;
}

static inline int match_length(const uint32_t *pixels, const uint32_t *earlier, int most) {
    int length = 0;
    while (length < most && pixels[length] == earlier[length]) length++;
    return length;
}

static void put_row(Deflater *deflater, const uint32_t *row, const uint32_t *above, int width) {
    const Code *literals = deflater->literals;
    for (int x = 0; x < width;) {
        const int most = MIN(width - x, LONGEST_MATCH),
                  like_above = above ? match_length(row + x, above + x, most) : 0,
                  like_left = x ? match_length(row + x, row + x - 1, most) : 0,
                  length = MAX(like_above, like_left);
        if (length)
            put_code(deflater, join(deflater->lengths[length],
                                    length == like_left ? deflater->left : deflater->above));
        else
            put_code(deflater,
                     join(join(literals[row[x] >> 16 & 0xff], literals[row[x] >> 8 & 0xff]),
                          literals[row[x] & 0xff]));
        x += MAX(length, 1);
    }
}

size_t fast_deflate(PixelArea area, const uint8_t *rgb, uint8_t *out) {
    static const Code zlib_header = {0x0178, 16}, last_fixed_block = {3, 3};
    const unsigned row_bytes = 3 * (unsigned)area.width;
    Deflater deflater = {.left = distance_code(3), .above = distance_code(row_bytes), .at = out};
    for (unsigned i = 0; i < COUNT(deflater.literals); i++) deflater.literals[i] = symbol_code(i);
    for (unsigned i = 1; i <= LONGEST_MATCH; i++) deflater.lengths[i] = length_code(3 * i);
    put_code(&deflater, join(zlib_header, last_fixed_block));
    for (int y = 0; y < area.height; y++)
        put_row(&deflater, row_of(area, y),
                y && row_bytes <= WINDOW_BYTES ? row_of(area, y - 1) : NULL, area.width);
    put_code(&deflater, symbol_code(END_OF_BLOCK));
    for (int i = 0; i < deflater.pending.count; i += 8)
        *deflater.at++ = (uint8_t)(deflater.pending.bits >> i);
    const uLong sum = adler32_z(1, rgb, (size_t)row_bytes * (size_t)area.height);
    for (int shift = 24; shift >= 0; shift -= 8) *deflater.at++ = (uint8_t)(sum >> shift);
    return (size_t)(deflater.at - out);
}
