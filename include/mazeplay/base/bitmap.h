/* A black and white image with one bit for each pixel, the leftmost in a byte's highest bit. */
#ifndef MAZEPLAY_BASE_BITMAP_H
#define MAZEPLAY_BASE_BITMAP_H

#include <mazeplay/base.h>

typedef struct {
    uint8_t *bits;
    size_t row_bytes;
    int width, height;
    char *metadata; /* NULL unless mazeplay wrote the image */
} Bitmap;

static inline bool bitmap_get(const Bitmap *bitmap, int x, int y) {
    return bitmap->bits[(size_t)y * bitmap->row_bytes + (size_t)x / 8] >> (7 - x % 8) & 1;
}

static inline void bitmap_set(Bitmap *bitmap, size_t x, size_t y) {
    bitmap->bits[y * bitmap->row_bytes + x / 8] |= (uint8_t)(0x80 >> x % 8);
}

#endif
