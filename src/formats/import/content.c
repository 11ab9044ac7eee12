/* Tells pictures from text by their first bytes. */
#include "reading.h"

#include <string.h>

bool content_decode(const char *bytes, size_t length, PictureFile *picture, Text *text,
                    Error *error) {
    if (!picture_open(picture, bytes, length, error)) return false;
    if (picture->format != NO_PICTURE) return true;
    if (!text_decode(bytes, length, text, error)) return false;
    /* A plain PBM is text, and may have been saved as any other. */
    const char *content = text_string(text);
    content += strspn(content, " \t\n");
    return !has_prefix(content, "P1") || picture_open(picture, content, strlen(content), error);
}

bool mask_load(const char *path, Bitmap *mask, Error *error) {
    Text content = {0}, text = {0};
    PictureFile picture = {0};
    *mask = (Bitmap){0};
    const bool ok =
        read_file(path, MAX_FILE_BYTES, &content, error) &&
        ((content_decode(text_string(&content), content.length, &picture, &text, error) &&
          (picture.format != NO_PICTURE ||
           fail(error, "this is no picture; a mask is a " PICTURE_FORMATS_READ " file")) &&
          picture_shape(&picture, mask, error)) ||
         fail_at(error, "%s", file_label(path)));
    picture_close(&picture);
    text_free(&content);
    text_free(&text);
    return ok;
}
