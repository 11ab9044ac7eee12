/* Reads and applies an image's EXIF orientation. */
#include "decoder.h"

/* EXIF is a small TIFF: a byte order, and the offset of a list of 12-byte entries. */
unsigned exif_orientation(const uint8_t *tiff, size_t length) {
    enum { HEADER = 8, ENTRY = 12, ORIENTATION_TAG = 0x112, LAST_ORIENTATION = 8 };
    if (length < HEADER) return UPRIGHT;
    const bool big_endian = *tiff == 'M';
    const size_t list = read_uint(tiff + 4, 4, big_endian);
    if (list > length - 2) return UPRIGHT;
    const size_t count = MIN(read_uint(tiff + list, 2, big_endian), (length - list - 2) / ENTRY);
    for (size_t i = 0; i < count; i++) {
        const uint8_t *entry = tiff + list + 2 + i * ENTRY;
        if (read_uint(entry, 2, big_endian) != ORIENTATION_TAG) continue;
        const unsigned found = read_uint(entry + 8, 2, big_endian);
        return found >= UPRIGHT && found <= LAST_ORIENTATION ? found : UPRIGHT;
    }
    return UPRIGHT;
}

PixelSpan span_upright(PixelSpan stored, unsigned orientation, int width, int height) {
    if (orientation == 2 || orientation == 3 || orientation >= 7) {
        stored.x = width - 1 - stored.x;
        stored.dx = -stored.dx;
    }
    if (orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7)
        stored.y = height - 1 - stored.y;
    return is_sideways(orientation)
               ? (PixelSpan){stored.y, stored.x, 0, stored.dx, stored.count, stored.rgba}
               : stored;
}
