/* How each scenery looks, from above and from inside. */
#ifndef UI_VIEW_SCENERY_H
#define UI_VIEW_SCENERY_H

#include <mazeplay/ui/term/pixels.h>
#include <mazeplay/ui/view.h>

/* How a surface is laid: in courses of blocks, with a grain over them. Lengths are in cells, and
 * the strengths are parts of its brightness. */
typedef struct {
    float height, width, stagger;
    float joints;  /* dark; bright if this is negative */
    float variety; /* from block to block */
    float grain_size, grain;
} Bond;

typedef struct {
    Hue hue;
    int level;
    const Bond *bond;
} Surface;

typedef enum { ROOFED, CLOUDS, STARS } Overhead;

typedef struct {
    WallStyle lines;
    Surface wall, floor, top; /* the last is a ceiling, or the hue and level of the horizon */
    Overhead overhead;
    float reach; /* how many cells away the light has fallen to a half */
} SceneryLook;

const SceneryLook *scenery_look(Scenery scenery);

/* A patch of a surface: where it is, and how much of it one pixel covers. */
typedef struct {
    float u, v, across, down;
} Patch;
/* About 1. Detail that is finer than the pixels fades, where it would flicker. */
float bond_shade(const Bond *bond, Patch patch);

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
