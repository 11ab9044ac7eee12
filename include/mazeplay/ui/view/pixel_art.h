/* Pixel art that is written as strings, and helpers for making pixels. The road map and the
 * first-person view both use them. */
#ifndef MAZEPLAY_UI_VIEW_PIXEL_ART_H
#define MAZEPLAY_UI_VIEW_PIXEL_ART_H

#include <mazeplay/ui/term/pixels.h>

/* Each character is a colour code for art_colour. A space is transparent. */
typedef struct {
    const char *const *rows;
    int width, height; /* of the whole picture, with its mirrored half */
    bool mirrored;     /* `rows` holds only the left half */
} PixelArt;

#define ART_ROWS(...) ((const char *const[]){__VA_ARGS__})
#define ART_FIRST(row, ...) row
#define ART_WIDTH(...) ((int)sizeof(ART_FIRST(__VA_ARGS__, 0)) - 1)
#define WHOLE(...)                                                                                 \
    { ART_ROWS(__VA_ARGS__), ART_WIDTH(__VA_ARGS__), COUNT(ART_ROWS(__VA_ARGS__)), false }
/* The last column given is the middle of the picture, and is not repeated. */
#define MIRRORED(...)                                                                              \
    { ART_ROWS(__VA_ARGS__), 2 * ART_WIDTH(__VA_ARGS__) - 1, COUNT(ART_ROWS(__VA_ARGS__)), true }

/* `u` and `v` go from 0 to 1, from the top left. */
static inline char art_at(const PixelArt *art, float u, float v) {
    const int x = clamp((int)(u * (float)art->width), 0, art->width - 1),
              y = clamp((int)(v * (float)art->height), 0, art->height - 1);
    return art->rows[y][art->mirrored ? MIN(x, art->width - 1 - x) : x];
}

typedef struct {
    Hue hue;
    int level;
    bool emissive; /* not dimmed by distance */
    char glyph;    /* in a wireframe; 0 for the sprite's own letter */
} ArtColour;

/* The codes * # + - are shades of `own_hue`, from bright to dark. Letters are fixed colours, and
 * any other code is black. */
ArtColour art_colour(char code, Hue own_hue);

/* Sixteen random bits that depend only on a position. */
static inline unsigned position_hash(int x, int y) {
    const uint32_t bits = (uint32_t)x * 0x9e3779b1U ^ (uint32_t)y * 0x85ebca77U;
    return (bits ^ bits >> 15) * 0x2c1b3c6dU >> 16;
}

/* The same, from -1 to 1. */
static inline float noise_at(int x, int y) {
    return (float)(position_hash(x, y) >> 8) / 127.5F - 1;
}

static inline float clampf(float value, float low, float high) {
    return MAX(low, MIN(value, high));
}

static inline Pixel make_pixel(Hue hue, float level, uint16_t depth) {
    return (Pixel){(uint8_t)hue, (uint8_t)clampf(level, 0, MAX_LEVEL), depth};
}

#endif
