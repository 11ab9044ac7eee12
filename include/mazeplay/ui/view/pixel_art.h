/* The pictures of things, and of the landmarks on walls. */
#ifndef MAZEPLAY_UI_VIEW_PIXEL_ART_H
#define MAZEPLAY_UI_VIEW_PIXEL_ART_H

#include <mazeplay/ui/term/pixels.h>

/* Rows of characters, each of which names a paint; a blank is clear. */
typedef struct {
    const char *const *rows;
    int width, height; /* of the whole */
    bool mirrored;     /* the rows are its left half */
} Art;

#define ART_ROWS(...) ((const char *const[]){__VA_ARGS__})
#define ART_FIRST(row, ...) row
#define ART_WIDTH(...) ((int)sizeof(ART_FIRST(__VA_ARGS__, 0)) - 1)
#define WHOLE(...)                                                                                 \
    { ART_ROWS(__VA_ARGS__), ART_WIDTH(__VA_ARGS__), COUNT(ART_ROWS(__VA_ARGS__)), false }
/* The last column is the middle one. */
#define MIRRORED(...)                                                                              \
    { ART_ROWS(__VA_ARGS__), 2 * ART_WIDTH(__VA_ARGS__) - 1, COUNT(ART_ROWS(__VA_ARGS__)), true }

/* `u` and `v` go from 0 to 1, from the top left. */
static inline char art_at(const Art *art, float u, float v) {
    const int x = clamp((int)(u * (float)art->width), 0, art->width - 1),
              y = clamp((int)(v * (float)art->height), 0, art->height - 1);
    return art->rows[y][art->mirrored ? MIN(x, art->width - 1 - x) : x];
}

typedef struct {
    Hue hue;
    int level;
    bool shines; /* by its own light */
    char glyph;  /* in a line drawing; 0 for the thing's own letter */
} Paint;

/* `own` is the hue of the thing. */
Paint paint_named(char name, Hue own);

/* From -1 to 1, and always the same for the same place. */
static inline float noise_at(int x, int y) {
    uint32_t bits = (uint32_t)x * 0x9e3779b1U ^ (uint32_t)y * 0x85ebca77U;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
    return (float)(bits >> 24) / 127.5F - 1;
}

static inline float within(float value, float low, float high) {
    return MAX(low, MIN(value, high));
}

static inline Pixel lit_pixel(Hue hue, float level, uint16_t depth) {
    return (Pixel){(uint8_t)hue, (uint8_t)within(level, 0, MAX_LEVEL), depth};
}

#endif
