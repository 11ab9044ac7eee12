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

/* Up to the end of its line. */
static bool skip_comment(PbmReader *scanner) {
    static const char heading[] = "# " METADATA_KEYWORD " ";
    const char *comment = scanner->at;
    while (scanner->at < scanner->end && *scanner->at != '\n' && *scanner->at != '\r')
        scanner->at++;
    const size_t length = (size_t)(scanner->at - comment), skip = sizeof heading - 1;
    if (scanner->bitmap->metadata || length < skip || memcmp(comment, heading, skip) != 0)
        return true;
    if (!(scanner->bitmap->metadata = allocate(length, 1, scanner->error))) return false;
    memcpy(scanner->bitmap->metadata, comment + skip, length - skip);
    return true;
}

static bool skip_blanks(PbmReader *scanner) {
    while (scanner->at < scanner->end && is_blank(*scanner->at))
        if (*scanner->at != '#') scanner->at++;
        else if (!skip_comment(scanner)) return false;
    return scanner->at < scanner->end || fail(scanner->error, "the PBM picture is cut short");
}

static bool fail_extra_pixels(const PbmReader *scanner) {
    return fail(scanner->error, "the PBM picture has more pixels than its header says");
}

static bool scan_size(PbmReader *scanner, int64_t *size) {
    if (!skip_blanks(scanner)) return false;
    const char *first = scanner->at;
    for (*size = 0; scanner->at < scanner->end && *scanner->at >= '0' && *scanner->at <= '9';
         scanner->at++)
        *size = MIN(*size * 10 + (*scanner->at - '0'), INT32_MAX);
    return scanner->at > first || fail(scanner->error, "the PBM header has no width and height");
}

static bool scan_plain(PbmReader *scanner) {
    for (size_t y = 0; y < (size_t)scanner->bitmap->height; y++) {
        for (size_t x = 0; x < (size_t)scanner->bitmap->width; x++) {
            if (!skip_blanks(scanner)) return false;
            const char bit = *scanner->at++;
            if (bit == '1') bitmap_set(scanner->bitmap, x, y);
            else if (bit != '0')
                return fail(scanner->error,
                            "row %zu, column %zu of the PBM picture is neither 0 nor 1", y + 1,
                            x + 1);
        }
    }
    /* pbm(5) allows any junk after white space. Nothing but pixels shows a wrong header. */
    if (!skip_blanks(scanner)) return true;
    const bool parted = strchr("01", scanner->at[-1]) == NULL;
    while (skip_blanks(scanner) && (*scanner->at == '0' || *scanner->at == '1')) scanner->at++;
    return (parted && scanner->at < scanner->end) || fail_extra_pixels(scanner);
}

/* One white space ends the header, and a comment may come before it. By pbm(5) the end of that
 * comment's line is not enough, though it is to netpbm itself. The length tells which was meant. */
static bool scan_raw(PbmReader *scanner) {
    const size_t size = scanner->bitmap->row_bytes * (size_t)scanner->bitmap->height;
    while (scanner->at < scanner->end && *scanner->at == '#') {
        if (!skip_comment(scanner)) return false;
        scanner->at += (size_t)(scanner->end - scanner->at) > size + 1 && is_blank(scanner->at[1]);
    }
    if ((size_t)(scanner->end - scanner->at) <= size)
        return fail(scanner->error, "the PBM picture is cut short");
    memcpy(scanner->bitmap->bits, scanner->at + 1, size);
    scanner->at += size + 1;
    return !skip_blanks(scanner) || fail_extra_pixels(scanner);
}

bool read_pbm(const char *bytes, size_t length, Bitmap *bitmap, Error *error) {
    PbmReader scanner = {bytes + 2, bytes + length, bitmap, error};
    int64_t width, height;
    return scan_size(&scanner, &width) && scan_size(&scanner, &height) &&
           bitmap_init(bitmap, width, height, error) &&
           (bytes[1] == '1' ? scan_plain : scan_raw)(&scanner);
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

static void write_row(FILE *out, const uint8_t *inks, size_t width) {
    for (size_t x = 0; x < width; x += 8) {
        unsigned byte = 0;
        for (size_t i = 0; i < 8 && x + i < width; i++)
            byte |= (inks[x + i] != PAL_BACKGROUND ? 0x80U : 0) >> i;
        putc((int)byte, out);
    }
}

bool encode_pbm(FILE *out, const RowSource *painting, Error *error) {
    uint8_t *inks = allocate((size_t)painting->width, 1, error);
    bool ok = inks;
    if (ok)
        fprintf(out, "P4\n# " METADATA_KEYWORD " %s\n%" PRId64 " %" PRId64 "\n", painting->metadata,
                painting->width, painting->height);
    for (int y = 0; ok && y < painting->height; y++)
        if ((ok = painting->paint_row(painting->context, y, inks, error)))
            write_row(out, inks, (size_t)painting->width);
    free(inks);
    return ok;
}
