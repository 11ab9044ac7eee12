/* Colours as red, green and blue. A packed colour is 0xRRGGBB, and its top byte is ignored. */
#ifndef MAZEPLAY_BASE_RGB_H
#define MAZEPLAY_BASE_RGB_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

typedef struct {
    uint8_t red, green, blue;
} Rgb;

static inline uint32_t rgb_pack(Rgb colour) {
    return (uint32_t)colour.red << 16 | (uint32_t)colour.green << 8 | colour.blue;
}

static inline Rgb rgb_unpack(uint32_t packed) {
    return (Rgb){(uint8_t)(packed >> 16), (uint8_t)(packed >> 8), (uint8_t)packed};
}

/* Whether no channel differs by more than `tolerance`. */
static inline bool rgb_is_near(Rgb a, Rgb b, int tolerance) {
    return abs(a.red - b.red) <= tolerance && abs(a.green - b.green) <= tolerance &&
           abs(a.blue - b.blue) <= tolerance;
}

/* How light it looks, from 0 to 255. */
static inline int rgb_luma(uint32_t packed) {
    const Rgb colour = rgb_unpack(packed);
    return (3 * colour.red + 6 * colour.green + colour.blue) / 10;
}

/* The colour that lies `part` out of `whole` steps along the way from one to the other. */
static inline uint32_t rgb_mix(uint32_t from, uint32_t to, int part, int whole) {
    const Rgb a = rgb_unpack(from), b = rgb_unpack(to);
    const int rest = whole - part;
    return rgb_pack((Rgb){(uint8_t)((a.red * rest + b.red * part) / whole),
                          (uint8_t)((a.green * rest + b.green * part) / whole),
                          (uint8_t)((a.blue * rest + b.blue * part) / whole)});
}

#endif
