/* Computes the textures of walls, floors and ceilings. */
#include "renderer.h"

/* 1 while a detail of this size spans a few pixels, falling to 0 when it spans about one. */
static float detail_weight(float size, float pixel) {
    return clampf((size - 1.4F * pixel) / (2 * pixel + 1e-6F), 0, 1);
}

float texture_shade(const Texture *texture, TextureSample sample) {
    const float thinnest_joint = 0.014F, coarser = MAX(sample.du, sample.dv);
    const float down = sample.v / texture->height;
    const int row = (int)down;
    const float along = sample.u / texture->width + texture->stagger * (float)(row & 7);
    const int block = (int)along;
    float shade = 1 + texture->variety * noise_at(block, row) *
                          detail_weight(2 * MIN(texture->width, texture->height), coarser);
    if (texture->grain > 0 && coarser < 2 * texture->grain_size)
        shade +=
            texture->grain *
            noise_at((int)(sample.u / texture->grain_size), (int)(sample.v / texture->grain_size)) *
            detail_weight(3 * texture->grain_size, coarser);
    if ((down - (float)row) * texture->height < MAX(sample.dv, thinnest_joint))
        return shade - texture->joints * detail_weight(texture->height, sample.dv);
    if ((along - (float)block) * texture->width < MAX(sample.du, thinnest_joint))
        return shade - texture->joints * detail_weight(texture->width, sample.du) *
                           detail_weight(texture->height, sample.dv);
    return shade;
}
