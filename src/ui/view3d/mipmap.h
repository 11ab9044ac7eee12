/* The textures of a picture. Each is computed from a pattern when it is first needed, and kept with
 * copies of half its size, a quarter and so on, so that what is far away does not flicker. */
#ifndef UI_VIEW3D_MIPMAP_H
#define UI_VIEW3D_MIPMAP_H

#include <mazeplay/ui/view/pixel_art.h>

#include <math.h>

/* Two more hues. The first stands for that of the wall, door or whatever has the texture. The
 * second lets the background through, and multiplies its level by `level` / CLEAR_LEVEL. */
enum { HUE_OWN = HUES, HUE_CLEAR, CLEAR_LEVEL = 128 };

/* One point of a pattern. Slopes of `height`, which is in cells, are lit from the top left. */
typedef struct {
    int hue;
    float level, height;
} Relief;

/* `u` goes to the right and `v` upwards, both from 0 to 1. On a wall or a floor that is one cell,
 * and the pattern repeats. */
typedef Relief Pattern(float u, float v);

typedef struct {
    uint8_t hue, level;
} Texel;

enum { MAX_MIPMAP_BITS = 9 };
typedef struct {
    Pattern *pattern;
    int bits;      /* it is 1 << bits texels square */
    Texel *texels; /* column by column, the largest copy first */
} Mipmap;

/* One of a mipmap's copies. */
typedef struct {
    const Texel *texels;
    int bits;
} MipLevel;

/* Does nothing if the mipmap is that already. */
bool mipmap_make(Mipmap *mipmap, Pattern *pattern, int bits, Error *error);

/* The `bits` of the copy whose texels are about as large as a pixel that covers this much. */
static inline int bits_for_footprint(float footprint) {
    return clamp(-ilogbf(MAX(footprint, 1e-4F)), 0, MAX_MIPMAP_BITS);
}

static inline MipLevel mipmap_level(const Mipmap *mipmap, int bits) {
    bits = MIN(bits, mipmap->bits);
    return (MipLevel){mipmap->texels + ((4 << 2 * mipmap->bits) - (4 << 2 * bits)) / 3, bits};
}

/* Coordinates wrap, and must not be negative. */
static inline Texel texel_at(MipLevel mip, float u, float v) {
    const int size = 1 << mip.bits, x = (int)(u * (float)size) & (size - 1),
              y = (int)(v * (float)size) & (size - 1);
    return mip.texels[(x << mip.bits) + y];
}

/* What patterns are made of. */

static inline float fraction(float value) {
    return value - floorf(value);
}

static inline float length_of(float x, float y) {
    return sqrtf(x * x + y * y);
}

/* Rises smoothly from 0 at `from` to 1 at `to`. */
static inline float smooth_step(float from, float to, float value) {
    const float t = clampf((value - from) / (to - from), 0, 1);
    return t * t * (3 - 2 * t);
}

/* The height of a rounded edge of this width, at a distance inside it. */
static inline float bevel(float inside, float width) {
    const float rest = 1 - clampf(inside / width, 0, 1);
    return 0.6F * width * (1 - rest * rest);
}

/* Smooth noise from -1 to 1, with so many bumps across and up. Both are powers of two. */
float wave_noise(float u, float v, int across, int up);
/* The same with finer and fainter bumps added. */
float rough_noise(float u, float v, int bumps);

/* A point in one of the blocks or stones that a pattern is divided into. */
typedef struct {
    float inside; /* the distance from its edge */
    float x, y;   /* from its middle */
    float random; /* from -1 to 1, and the same all over it */
} BlockPoint;

/* Every other row is moved along by `stagger` of a block. */
BlockPoint block_at(float u, float v, int across, float rows, float stagger);
/* Irregular stones: the cells of a Voronoi diagram. */
BlockPoint stone_at(float u, float v, int across, int up);

#endif
