/* The portable bitmap: read as P1 or P4, written as P4. */
#include <mazeplay/picture.h>

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *at, *end;
    Bitmap *bitmap;
    Error *error;
} Scanner;

static bool skip_blanks(Scanner *scanner) {
    static const char heading[] = "# " NOTE_KEYWORD " ";
    while (scanner->at < scanner->end && *scanner->at && strchr(" \t\r\n\v\f#", *scanner->at)) {
        const char *comment = scanner->at++;
        if (*comment != '#') continue;
        while (scanner->at < scanner->end && *scanner->at != '\n' && *scanner->at != '\r')
            scanner->at++;
        const size_t length = (size_t)(scanner->at - comment), skip = sizeof heading - 1;
        if (scanner->bitmap->note || length < skip || memcmp(comment, heading, skip) != 0) continue;
        if (!(scanner->bitmap->note = allocate(length, 1, scanner->error))) return false;
        memcpy(scanner->bitmap->note, comment + skip, length - skip);
    }
    return scanner->at < scanner->end || fail(scanner->error, "the PBM picture is cut short");
}

static bool scan_size(Scanner *scanner, int64_t *size) {
    if (!skip_blanks(scanner)) return false;
    const char *first = scanner->at;
    for (*size = 0; scanner->at < scanner->end && *scanner->at >= '0' && *scanner->at <= '9';
         scanner->at++)
        *size = MIN(*size * 10 + (*scanner->at - '0'), INT32_MAX);
    return scanner->at > first || fail(scanner->error, "the PBM header has no width and height");
}

static bool scan_plain(Scanner *scanner) {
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
    return true;
}

bool decode_pbm(const char *bytes, size_t length, Bitmap *bitmap, Error *error) {
    Scanner scanner = {bytes + 2, bytes + length, bitmap, error};
    int64_t width, height;
    if (!scan_size(&scanner, &width) || !scan_size(&scanner, &height) ||
        !bitmap_init(bitmap, width, height, error))
        return false;
    if (bytes[1] == '1') {
        if (!scan_plain(&scanner)) return false;
    } else {
        const size_t size = bitmap->row_bytes * (size_t)height;
        if ((size_t)(scanner.end - scanner.at) <= size)
            return fail(error, "the PBM picture is cut short");
        memcpy(bitmap->bits, scanner.at + 1, size);
        scanner.at += size + 1;
    }
    return !skip_blanks(&scanner) ||
           fail(error, "the PBM picture has more pixels than its header says");
}

static void write_row(FILE *out, const uint8_t *inks, size_t width) {
    for (size_t x = 0; x < width; x += 8) {
        unsigned byte = 0;
        for (size_t i = 0; i < 8 && x + i < width; i++)
            byte |= (inks[x + i] != INK_PAPER ? 0x80U : 0) >> i;
        putc((int)byte, out);
    }
}

bool encode_pbm(FILE *out, const Painting *painting, Error *error) {
    uint8_t *inks = allocate((size_t)painting->width, 1, error);
    bool ok = inks;
    if (ok)
        fprintf(out, "P4\n# " NOTE_KEYWORD " %s\n%" PRId64 " %" PRId64 "\n", painting->note,
                painting->width, painting->height);
    for (int y = 0; ok && y < painting->height; y++)
        if ((ok = painting->paint_row(painting->context, y, inks, error)))
            write_row(out, inks, (size_t)painting->width);
    free(inks);
    return ok;
}
