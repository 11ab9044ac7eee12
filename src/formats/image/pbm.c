/* The portable bitmap: read as P1 or P4, written as P4. */
#include "decoder.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *at, *end;
    Bitmap *bitmap;
    Error *error;
} PbmReader;

static bool is_blank(char byte) {
    return byte && strchr(" \t\r\n\v\f#", byte);
}

/* Skips to the end of the line, and keeps the comment if it is our metadata. */
static bool skip_comment(PbmReader *reader) {
    static const char heading[] = "# " METADATA_KEYWORD " ";
    const char *comment = reader->at;
    while (reader->at < reader->end && *reader->at != '\n' && *reader->at != '\r') reader->at++;
    const size_t length = (size_t)(reader->at - comment), skip = sizeof heading - 1;
    if (reader->bitmap->metadata || length < skip || memcmp(comment, heading, skip) != 0)
        return true;
    if (!(reader->bitmap->metadata = allocate(length, 1, reader->error))) return false;
    memcpy(reader->bitmap->metadata, comment + skip, length - skip);
    return true;
}

static bool skip_blanks(PbmReader *reader) {
    while (reader->at < reader->end && is_blank(*reader->at))
        if (*reader->at != '#') reader->at++;
        else if (!skip_comment(reader)) return false;
    return reader->at < reader->end || fail(reader->error, "the PBM picture is cut short");
}

static bool fail_extra_pixels(const PbmReader *reader) {
    return fail(reader->error, "the PBM picture has more pixels than its header says");
}

static bool scan_size(PbmReader *reader, int64_t *size) {
    if (!skip_blanks(reader)) return false;
    const char *first = reader->at;
    for (*size = 0; reader->at < reader->end && *reader->at >= '0' && *reader->at <= '9';
         reader->at++)
        *size = MIN(*size * 10 + (*reader->at - '0'), INT32_MAX);
    return reader->at > first || fail(reader->error, "the PBM header has no width and height");
}

static bool scan_plain(PbmReader *reader) {
    for (size_t y = 0; y < (size_t)reader->bitmap->height; y++) {
        for (size_t x = 0; x < (size_t)reader->bitmap->width; x++) {
            if (!skip_blanks(reader)) return false;
            const char bit = *reader->at++;
            if (bit == '1') bitmap_set(reader->bitmap, x, y);
            else if (bit != '0')
                return fail(reader->error,
                            "row %zu, column %zu of the PBM picture is neither 0 nor 1", y + 1,
                            x + 1);
        }
    }
    /* pbm(5) allows any junk after white space. But if all that follows is more pixels, the size in
     * the header is wrong. */
    if (!skip_blanks(reader)) return true;
    const bool separated = strchr("01", reader->at[-1]) == NULL;
    while (skip_blanks(reader) && (*reader->at == '0' || *reader->at == '1')) reader->at++;
    return (separated && reader->at < reader->end) || fail_extra_pixels(reader);
}

/* One white space character ends the header, and a comment may come before it. By pbm(5) the
 * comment's own newline does not count as that character, but netpbm's programs let it. The length
 * of the file tells which was meant. */
static bool scan_raw(PbmReader *reader) {
    const size_t size = reader->bitmap->row_bytes * (size_t)reader->bitmap->height;
    while (reader->at < reader->end && *reader->at == '#') {
        if (!skip_comment(reader)) return false;
        reader->at += (size_t)(reader->end - reader->at) > size + 1 && is_blank(reader->at[1]);
    }
    if ((size_t)(reader->end - reader->at) <= size)
        return fail(reader->error, "the PBM picture is cut short");
    memcpy(reader->bitmap->bits, reader->at + 1, size);
    reader->at += size + 1;
    return !skip_blanks(reader) || fail_extra_pixels(reader);
}

bool read_pbm(const char *bytes, size_t length, Bitmap *bitmap, Error *error) {
    PbmReader reader = {bytes + 2, bytes + length, bitmap, error};
    int64_t width, height;
    return scan_size(&reader, &width) && scan_size(&reader, &height) &&
           bitmap_init(bitmap, width, height, error) &&
           (bytes[1] == '1' ? scan_plain : scan_raw)(&reader);
}

bool decode_pbm(const uint8_t *bytes, size_t length, const PixelSink *sink, Error *error) {
    Bitmap bitmap = {0};
    uint8_t *row = NULL;
    const bool ok = read_pbm((const char *)bytes, length, &bitmap, error) &&
                    sink->begin(sink->context, bitmap.width, bitmap.height, error) &&
                    (row = allocate((size_t)bitmap.width, RGBA, error));
    for (int y = 0; ok && y < bitmap.height; y++) {
        memset(row, OPAQUE, (size_t)bitmap.width * RGBA);
        for (int x = 0; x < bitmap.width; x++)
            if (bitmap_get(&bitmap, x, y)) memset(row + (size_t)x * RGBA, 0, sizeof(Rgb));
        sink->write(sink->context, (PixelSpan){0, y, 1, 0, bitmap.width, row});
    }
    free(row);
    bitmap_free(&bitmap);
    return ok;
}

static void write_row(FILE *out, const uint8_t *pixels, size_t width) {
    for (size_t x = 0; x < width; x += 8) {
        unsigned byte = 0;
        for (size_t i = 0; i < 8 && x + i < width; i++) byte |= (pixels[x + i] ? 0x80U : 0) >> i;
        putc((int)byte, out);
    }
}

bool encode_pbm(FILE *out, const RowSource *source, Error *error) {
    fprintf(out, "P4\n# " METADATA_KEYWORD " %s\n%" PRId64 " %" PRId64 "\n", source->metadata,
            source->width, source->height);
    for (int y = 0; y < source->height; y++) {
        const uint8_t *pixels = source->row(source->context, y, error);
        if (!pixels) return false;
        write_row(out, pixels, (size_t)source->width);
    }
    return true;
}
