/* First person at the resolution of a picture. The camera, the rays and the places of sprites are
 * those of the half blocks, and so is the raster. Only the shading differs: it reads mipmaps. */
#ifndef UI_VIEW3D_PICTURE_H
#define UI_VIEW3D_PICTURE_H

#include "patterns.h"

#include <mazeplay/ui/term/picture.h>

/* The floor or the ceiling as one row of the raster shows it. */
typedef struct {
    float depth;
    int bits; /* for mipmap_level */
} PlaneRow;

/* How much light reaches a quarter of a cell's floor, as a fraction of MAX_LEVEL. There is one of
 * these for each choice of a wall to the side, a wall ahead and a post in the corner. */
enum { OCCLUSION_SIZE = 64, OCCLUSIONS = 8 };
typedef uint8_t Occlusion[OCCLUSION_SIZE][OCCLUSION_SIZE];

/* All that lasts from one frame to the next. */
struct PictureState {
    Mipmap wall, floor, top, decals[DECALS];
    const SceneryPatterns *patterns;
    Occlusion occlusions[OCCLUSIONS];
    PlaneRow *rows;
    Pixel *pixels;
    size_t row_capacity, pixel_capacity;
    uint64_t content; /* a hash of what `pixels` show */
    bool failed;
    Error error;
};

/* picture_textures.c. Makes what every frame needs, once. False if memory runs out. */
bool prepare_textures(const Renderer *r);
/* With no memory it sets `failed`, and returns a transparent mipmap. */
const Mipmap *load_decal(const Renderer *r, Decal decal);

static inline MipLevel decal_level(const Renderer *r, Decal decal, int bits) {
    const Mipmap *mipmap = &r->picture->decals[decal];
    return mipmap_level(mipmap->texels ? mipmap : load_decal(r, decal), bits);
}

/* A pixel of a symbol has 15 bits of RGB in place of a hue and a level. */
enum { RGB_PIXEL = 0x80 };

static inline Pixel lit_pixel(Texel texel, Hue own, float light, uint16_t depth) {
    const int level = (int)((float)texel.level * light);
    return (Pixel){texel.hue == HUE_OWN ? (uint8_t)own : texel.hue, (uint8_t)MIN(level, MAX_LEVEL),
                   depth};
}

/* True if the texel covers the pixel, and is not HUE_CLEAR. */
static inline bool put_texel(Pixel *pixel, Texel texel, Hue own, float light, uint16_t depth) {
    if (texel.hue != HUE_CLEAR) *pixel = lit_pixel(texel, own, light, depth);
    else if (pixel->hue < RGB_PIXEL)
        pixel->level = (uint8_t)MIN(pixel->level * texel.level / CLEAR_LEVEL, MAX_LEVEL);
    return texel.hue != HUE_CLEAR;
}

/* What a material's texels are multiplied by. A pale one is held back, to leave room for
 * highlights. */
static inline float material_gain(const TexturedMaterial *material) {
    return (float)MIN(material->level, 205) / MATERIAL_LEVEL;
}

/* picture_walls.c: in place of paint_column and paint_see_through. */
void picture_column(const Renderer *r, const Ray *ray);
/* picture_floor.c. It paints from row `bottom` down, after all that is above, which ice mirrors. */
void picture_floor(const Renderer *r, const Ray *ray, int bottom);
/* picture_sky.c. It paints the rows above `top`. */
void picture_sky(const Renderer *r, const Ray *ray, int top);

/* picture_sprites.c: draws what stands for a piece of pixel art. `id` is that of a key or a portal,
 * a racer's colour, or 1 for a shut goal, a flipped lever or a resting minotaur. */
typedef struct {
    const PixelArt *art;
    int id;
    char letter; /* of a racer */
} SpriteName;
void picture_sprite(const Renderer *r, SpriteName name, float column, float depth, float lift);

/* The shaft of light above a goal. */
void picture_beacon(const Renderer *r, float column, float depth, bool open);

/* picture_frame.c. Gives the renderer its state and its raster. */
bool open_picture_frame(Renderer *r, const Picture *picture);
/* Once the cells in sight are loaded: whether the raster shows anything else than it should. */
bool picture_frame_has_changed(const Renderer *r);
void show_picture_frame(const Renderer *r, const Picture *picture);

#endif
