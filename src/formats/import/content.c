/* Decides whether a file is a picture or text, and loads masks. */
#include "importer.h"

#include <mazeplay/formats/import/draft_read.h>

#include <string.h>

/* Decoded text is UTF-8, whatever encoding its XML declaration names. */
static void erase_declared_encoding(char *text) {
    const char *end = has_prefix(text, "<?xml") ? strstr(text, "?>") : NULL;
    char *claim = end ? strstr(text, "encoding") : NULL;
    if (claim && claim < end) memset(claim, ' ', (size_t)(end - claim));
}

bool content_decode(const char *bytes, size_t length, ImageFile *picture, Text *text,
                    Error *error) {
    if (!image_open(picture, bytes, length, error)) return false;
    if (picture->format != NOT_AN_IMAGE) return true;
    if (!text_decode(bytes, length, text, error)) return false;
    /* An SVG or a plain PBM is a text file, so an editor may have added a byte-order mark or saved
     * it as UTF-16. */
    char *content = text->bytes + strspn(text->bytes, " \t\n");
    erase_declared_encoding(content);
    return !(has_prefix(content, "P1") || *content == '<') ||
           image_open(picture, content, strlen(content), error);
}

bool mask_load(const char *path, Bitmap *mask, Error *error) {
    Text content = {0}, text = {0};
    ImageFile picture = {0};
    *mask = (Bitmap){0};
    const bool ok =
        read_file(path, MAX_FILE_BYTES, &content, error) &&
        ((content_decode(text_string(&content), content.length, &picture, &text, error) &&
          (picture.format != NOT_AN_IMAGE ||
           fail(error, "this is no picture; a mask is a " IMAGE_FORMATS_READ " file")) &&
          image_shape_bitmap(&picture, mask, error)) ||
         fail_at(error, "%s", file_label(path)));
    image_close(&picture);
    text_free(&content);
    text_free(&text);
    return ok;
}
