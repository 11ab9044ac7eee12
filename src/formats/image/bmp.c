/* Decodes BMP, for which there is no small library: every header from OS/2's to version 5, 1 to 32
 * bits a pixel, bit fields and run-length encoding. */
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

static bool fail_truncated(const BmpReader *reader) {
    return fail(reader->error, "the BMP picture is cut short");
}

/* A little-endian number in the file, or 0 past its end. */
static uint32_t field(const BmpReader *reader, size_t offset, size_t size) {
    return offset + size <= reader->length ? read_uint(reader->bytes + offset, size, false) : 0;
}

static bool is_rle(const BmpReader *reader) {
    return reader->compression == RLE8 || reader->compression == RLE4;
}

static bool is_supported(const BmpReader *reader) {
    const uint32_t depth = reader->depth;
    if (is_rle(reader)) return depth == (reader->compression == RLE8 ? 8 : 4);
    if (reader->compression == BIT_FIELDS || reader->compression == ALPHA_BIT_FIELDS)
        return depth == 16 || depth == 32;
    return reader->compression == UNCOMPRESSED && depth && (depth == 24 || 32 % depth == 0);
}

static void read_colours(BmpReader *reader, size_t header) {
    static const uint32_t default_masks[][RGBA] = {{0x7c00, 0x3e0, 0x1f}, {0xff0000, 0xff00, 0xff}};
    const bool alpha = header >= HEADER_WITH_ALPHA || reader->compression == ALPHA_BIT_FIELDS;
    for (size_t i = 0; i < RGBA; i++) {
        reader->masks[i] = reader->compression < BIT_FIELDS ? default_masks[reader->depth > 16][i]
                           : i < 3 || alpha ? field(reader, FILE_HEADER + INFO_HEADER + 4 * i, 4)
                                            : 0;
    }
    const size_t entry = header == CORE_HEADER ? 3 : 4;
    for (size_t i = 0, at = FILE_HEADER + header; i < COUNT(reader->palette); i++, at += entry) {
        for (size_t c = 0; c < 3 && at + entry <= reader->at; c++)
            reader->palette[i][c] = reader->bytes[at + 2 - c];
        reader->palette[i][3] = OPAQUE;
    }
}

static bool read_header(BmpReader *reader) {
    const size_t header = field(reader, FILE_HEADER, 4);
    const bool core = header == CORE_HEADER;
    if (reader->length < FILE_HEADER + header) return fail_truncated(reader);
    const int64_t height = core ? (int64_t)field(reader, 20, 2) : (int32_t)field(reader, 22, 4);
    reader->at = field(reader, 10, 4);
    reader->width = field(reader, 18, core ? 2 : 4);
    reader->height = MAX(height, -height);
    reader->top_down = height < 0;
    reader->depth = field(reader, core ? 24 : 28, 2);
    reader->compression = header >= INFO_HEADER ? field(reader, 30, 4) : UNCOMPRESSED;
    if (!image_check_size(reader->width, reader->height, MAX_RGB_PIXELS, reader->error))
        return false;
    if (!is_supported(reader))
        return fail(reader->error, "a BMP picture of %u bits with compression %u cannot be read",
                    (unsigned)reader->depth, (unsigned)reader->compression);
    if (reader->at > reader->length) return fail_truncated(reader);
    read_colours(reader, header);
    return true;
}

static void emit_row(const BmpReader *reader, int64_t row) {
    const int y = (int)(reader->top_down ? row : reader->height - 1 - row);
    reader->sink->write(reader->sink->context,
                        (PixelSpan){0, y, 1, 0, (int)reader->width, reader->row});
}

/* The colour of pixel `number`, among palette indexes that are packed from `bytes` on. */
static const uint8_t *palette_colour(const BmpReader *reader, const uint8_t *bytes, size_t number) {
    const size_t bit = number * reader->depth;
    return reader
        ->palette[bytes[bit / 8] >> (8 - reader->depth - bit % 8) & ((1U << reader->depth) - 1)];
}

static void unmask(const BmpReader *reader, uint32_t bits, uint8_t *rgba) {
    for (size_t i = 0; i < RGBA; i++) {
        const uint32_t mask = reader->masks[i];
        rgba[i] = mask ? (uint8_t)((uint64_t)(bits & mask) * 255 / mask) : i == 3 ? OPAQUE : 0;
    }
}

static size_t row_bytes(const BmpReader *reader) {
    return ((size_t)reader->width * reader->depth + 31) / 32 * 4;
}

static void decode_rows(const BmpReader *reader) {
    const size_t size = reader->depth / 8;
    for (int64_t row = 0; row < reader->height; row++) {
        const uint8_t *bytes = reader->bytes + reader->at + (size_t)row * row_bytes(reader);
        for (size_t x = 0; x < (size_t)reader->width; x++) {
            const uint8_t *from = bytes + x * size;
            uint8_t *to = reader->row + x * RGBA;
            if (size < 2) memcpy(to, palette_colour(reader, bytes, x), RGBA);
            else if (size > 2 && reader->compression == UNCOMPRESSED)
                memcpy(to, (uint8_t[]){from[2], from[1], from[0], OPAQUE}, RGBA);
            else unmask(reader, read_uint(from, size, false), to);
        }
        emit_row(reader, row);
    }
}

/* Emits `count` rows, and resets the row buffer after each. Pixels that the runs skip get the first
 * colour of the palette. */
static void end_rows(const BmpReader *reader, int64_t *row, int64_t count) {
    for (; count && *row < reader->height; count--, ++*row) {
        if (*row >= 0) emit_row(reader, *row);
        for (size_t x = 0; x < (size_t)reader->width; x++)
            memcpy(reader->row + x * RGBA, reader->palette[0], RGBA);
    }
}

/* The data is pairs of a count and a value to repeat. After a count of 0 the second byte is one of
 * the three escapes, or the number of literal pixels that follow. */
static bool decode_rle(BmpReader *reader) {
    enum { END_OF_ROW, END_OF_PICTURE, JUMP };
    int64_t row = -1, x = 0;
    for (end_rows(reader, &row, 1); row < reader->height;) {
        if (reader->length - reader->at < 2) return fail_truncated(reader);
        const uint8_t *pair = reader->bytes + reader->at;
        const size_t repeats = pair[0], literal = !repeats && pair[1] > JUMP ? pair[1] : 0;
        const bool jumps = !repeats && pair[1] == JUMP;
        reader->at += 2 + (jumps ? 2 : (literal * reader->depth + 15) / 16 * 2);
        if (reader->at > reader->length) return fail_truncated(reader);
        for (size_t i = 0; i < repeats + literal && x < reader->width; i++)
            memcpy(reader->row + x++ * RGBA,
                   literal ? palette_colour(reader, pair + 2, i)
                           : palette_colour(reader, pair + 1, i % (8 / reader->depth)),
                   RGBA);
        if (repeats || literal) continue;
        x = jumps ? x + pair[2] : 0;
        end_rows(reader, &row, jumps ? pair[3] : pair[1] == END_OF_ROW ? 1 : reader->height);
    }
    return true;
}

bool decode_bmp(const uint8_t *bytes, size_t length, const PixelSink *sink, Error *error) {
    BmpReader reader = {.bytes = bytes, .length = length, .sink = sink, .error = error};
    bool ok =
        read_header(&reader) &&
        (is_rle(&reader) || (length - reader.at) / row_bytes(&reader) >= (size_t)reader.height ||
         fail_truncated(&reader)) &&
        sink->begin(sink->context, reader.width, reader.height, error) &&
        (reader.row = allocate((size_t)reader.width, RGBA, error));
    if (ok && is_rle(&reader)) ok = decode_rle(&reader);
    else if (ok) decode_rows(&reader);
    free(reader.row);
    return ok;
}
