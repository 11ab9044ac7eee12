/* Reading BMP, for which there is no small library: every header from OS/2's to version 5, 1 to 32
 * bits a pixel, bit fields and run lengths. */
#include "decoder.h"

#include <stdlib.h>
#include <string.h>

enum { FILE_HEADER = 14, CORE_HEADER = 12, INFO_HEADER = 40, HEADER_WITH_ALPHA = 56 };
typedef enum { UNCOMPRESSED, RLE8, RLE4, BIT_FIELDS, ALPHA_BIT_FIELDS = 6 } Compression;

typedef struct {
    const uint8_t *bytes;
    size_t length, at; /* `at` is the next byte of the pixels */
    int64_t width, height;
    bool top_down;
    uint32_t depth, compression;
    uint32_t masks[RGBA];
    uint8_t palette[256][RGBA];
    uint8_t *row;
    const PixelSink *sink;
    Error *error;
} BmpReader;

static bool fail_truncated(const BmpReader *source) {
    return fail(source->error, "the BMP picture is cut short");
}

/* 0 past the end. */
static uint32_t field(const BmpReader *source, size_t offset, size_t size) {
    return offset + size <= source->length ? read_uint(source->bytes + offset, size, false) : 0;
}

static bool is_rle(const BmpReader *source) {
    return source->compression == RLE8 || source->compression == RLE4;
}

static bool is_supported(const BmpReader *source) {
    const uint32_t depth = source->depth;
    if (is_rle(source)) return depth == (source->compression == RLE8 ? 8 : 4);
    if (source->compression == BIT_FIELDS || source->compression == ALPHA_BIT_FIELDS)
        return depth == 16 || depth == 32;
    return source->compression == UNCOMPRESSED && depth && (depth == 24 || 32 % depth == 0);
}

static void read_colours(BmpReader *source, size_t header) {
    static const uint32_t usual[][RGBA] = {{0x7c00, 0x3e0, 0x1f}, {0xff0000, 0xff00, 0xff}};
    const bool alpha = header >= HEADER_WITH_ALPHA || source->compression == ALPHA_BIT_FIELDS;
    for (size_t i = 0; i < RGBA; i++) {
        source->masks[i] = source->compression < BIT_FIELDS ? usual[source->depth > 16][i]
                           : i < 3 || alpha ? field(source, FILE_HEADER + INFO_HEADER + 4 * i, 4)
                                            : 0;
    }
    const size_t entry = header == CORE_HEADER ? 3 : 4;
    for (size_t i = 0, at = FILE_HEADER + header; i < COUNT(source->palette); i++, at += entry) {
        for (size_t c = 0; c < 3 && at + entry <= source->at; c++)
            source->palette[i][c] = source->bytes[at + 2 - c];
        source->palette[i][3] = OPAQUE;
    }
}

static bool read_header(BmpReader *source) {
    const size_t header = field(source, FILE_HEADER, 4);
    const bool core = header == CORE_HEADER;
    if (source->length < FILE_HEADER + header) return fail_truncated(source);
    const int64_t height = core ? (int64_t)field(source, 20, 2) : (int32_t)field(source, 22, 4);
    source->at = field(source, 10, 4);
    source->width = field(source, 18, core ? 2 : 4);
    source->height = MAX(height, -height);
    source->top_down = height < 0;
    source->depth = field(source, core ? 24 : 28, 2);
    source->compression = header >= INFO_HEADER ? field(source, 30, 4) : UNCOMPRESSED;
    if (!image_check_size(source->width, source->height, MAX_RGB_PIXELS, source->error))
        return false;
    if (!is_supported(source))
        return fail(source->error, "a BMP picture of %u bits with compression %u cannot be read",
                    (unsigned)source->depth, (unsigned)source->compression);
    if (source->at > source->length) return fail_truncated(source);
    read_colours(source, header);
    return true;
}

static void emit_row(const BmpReader *source, int64_t row) {
    const int y = (int)(source->top_down ? row : source->height - 1 - row);
    source->sink->write(source->sink->context,
                        (PixelSpan){0, y, 1, 0, (int)source->width, source->row});
}

/* The colour of the pixel with this number, among those that are packed from `bytes` on. */
static const uint8_t *palette_colour(const BmpReader *source, const uint8_t *bytes, size_t number) {
    const size_t bit = number * source->depth;
    return source
        ->palette[bytes[bit / 8] >> (8 - source->depth - bit % 8) & ((1U << source->depth) - 1)];
}

static void unmask(const BmpReader *source, uint32_t bits, uint8_t *rgba) {
    for (size_t i = 0; i < RGBA; i++) {
        const uint32_t mask = source->masks[i];
        rgba[i] = mask ? (uint8_t)((uint64_t)(bits & mask) * 255 / mask) : i == 3 ? OPAQUE : 0;
    }
}

static size_t row_bytes(const BmpReader *source) {
    return ((size_t)source->width * source->depth + 31) / 32 * 4;
}

static void decode_rows(const BmpReader *source) {
    const size_t size = source->depth / 8;
    for (int64_t row = 0; row < source->height; row++) {
        const uint8_t *bytes = source->bytes + source->at + (size_t)row * row_bytes(source);
        for (size_t x = 0; x < (size_t)source->width; x++) {
            const uint8_t *from = bytes + x * size;
            uint8_t *to = source->row + x * RGBA;
            if (size < 2) memcpy(to, palette_colour(source, bytes, x), RGBA);
            else if (size > 2 && source->compression == UNCOMPRESSED)
                memcpy(to, (uint8_t[]){from[2], from[1], from[0], OPAQUE}, RGBA);
            else unmask(source, read_uint(from, size, false), to);
        }
        emit_row(source, row);
    }
}

/* Pixels that the runs leave out have the first colour. */
static void end_rows(const BmpReader *source, int64_t *row, int64_t count) {
    for (; count && *row < source->height; count--, ++*row) {
        if (*row >= 0) emit_row(source, *row);
        for (size_t x = 0; x < (size_t)source->width; x++)
            memcpy(source->row + x * RGBA, source->palette[0], RGBA);
    }
}

/* Two bytes are a count and what it repeats. A count of 0 is followed by one of these instead, or
 * by the number of pixels that come as they are. */
static bool decode_rle(BmpReader *source) {
    enum { END_OF_ROW, END_OF_PICTURE, JUMP };
    int64_t row = -1, x = 0;
    for (end_rows(source, &row, 1); row < source->height;) {
        if (source->length - source->at < 2) return fail_truncated(source);
        const uint8_t *pair = source->bytes + source->at;
        const size_t repeats = pair[0], literal = !repeats && pair[1] > JUMP ? pair[1] : 0;
        const bool jumps = !repeats && pair[1] == JUMP;
        source->at += 2 + (jumps ? 2 : (literal * source->depth + 15) / 16 * 2);
        if (source->at > source->length) return fail_truncated(source);
        for (size_t i = 0; i < repeats + literal && x < source->width; i++)
            memcpy(source->row + x++ * RGBA,
                   literal ? palette_colour(source, pair + 2, i)
                           : palette_colour(source, pair + 1, i % (8 / source->depth)),
                   RGBA);
        if (repeats || literal) continue;
        x = jumps ? x + pair[2] : 0;
        end_rows(source, &row, jumps ? pair[3] : pair[1] == END_OF_ROW ? 1 : source->height);
    }
    return true;
}

bool decode_bmp(const uint8_t *bytes, size_t length, const PixelSink *sink, Error *error) {
    BmpReader source = {.bytes = bytes, .length = length, .sink = sink, .error = error};
    bool ok =
        read_header(&source) &&
        (is_rle(&source) || (length - source.at) / row_bytes(&source) >= (size_t)source.height ||
         fail_truncated(&source)) &&
        sink->begin(sink->context, source.width, source.height, error) &&
        (source.row = allocate((size_t)source.width, RGBA, error));
    if (ok && is_rle(&source)) ok = decode_rle(&source);
    else if (ok) decode_rows(&source);
    free(source.row);
    return ok;
}
