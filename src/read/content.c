/* Tells pictures from text by their first bytes. */
#include "reading.h"

#include <string.h>

static bool starts_with(const char *bytes, size_t length, const char *magic) {
    return length >= strlen(magic) && memcmp(bytes, magic, strlen(magic)) == 0;
}

bool content_decode(const char *bytes, size_t length, Pixels wanted, Bitmap *bitmap, Text *text,
                    Error *error) {
    static const char *const others[][2] = {
        {"\xff\xd8\xff", "JPEG"}, {"GIF8", "GIF"}, {"%PDF", "PDF"}, {"<svg", "SVG"},
        {"<?xml", "XML or SVG"},  {"P5\n", "PGM"}, {"P6\n", "PPM"}, {"P2\n", "PGM"}};
    for (size_t i = 0; i < COUNT(others); i++)
        if (starts_with(bytes, length, others[i][0]))
            return fail(error, "%s cannot be read; save the picture as PNG or PBM", others[i][1]);
    if (starts_with(bytes, length, "\x89PNG"))
        return decode_png(bytes, length, wanted, bitmap, error);
    if (starts_with(bytes, length, "P4") && length > 2 && strchr(" \t\r\n#", bytes[2]))
        return decode_pbm(bytes, length, bitmap, error);
    if (!text_decode(bytes, length, text, error)) return false;
    const char *content = text_string(text);
    content += strspn(content, " \t\n");
    return !starts_with(content, strlen(content), "P1") || !strchr(" \t\n#", content[2]) ||
           decode_pbm(content, strlen(content), bitmap, error);
}

bool mask_load(const char *path, Bitmap *mask, Error *error) {
    Text content = {0}, text = {0};
    *mask = (Bitmap){0};
    const bool ok =
        read_file(path, MAX_FILE_BYTES, &content, error) &&
        ((content_decode(text_string(&content), content.length, PIXELS_OF_SHAPE, mask, &text,
                         error) &&
          (mask->bits || fail(error, "this is no picture; a mask is a PNG or PBM file"))) ||
         fail_at(error, "%s", file_label(path)));
    text_free(&content);
    text_free(&text);
    return ok;
}
