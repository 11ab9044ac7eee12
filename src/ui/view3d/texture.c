/* Computes the textures of walls, floors and ceilings. */
#include "renderer.h"

/* 1 while a thing of this size spans a few pixels, and 0 once it is down to about one. */
static float clarity(float size, float pixel) {
    return within((size - 1.4F * pixel) / (2 * pixel + 1e-6F), 0, 1);
}

float bond_shade(const Bond *bond, Patch patch) {
    const float thinnest_joint = 0.014F, coarser = MAX(patch.across, patch.down);
    const float down = patch.v / bond->height;
    const int course = (int)down;
    const float along = patch.u / bond->width + bond->stagger * (float)(course & 7);
    const int block = (int)along;
    float shade = 1 + bond->variety * noise_at(block, course) *
                          clarity(2 * MIN(bond->width, bond->height), coarser);
    if (bond->grain > 0 && coarser < 2 * bond->grain_size)
        shade += bond->grain *
                 noise_at((int)(patch.u / bond->grain_size), (int)(patch.v / bond->grain_size)) *
                 clarity(3 * bond->grain_size, coarser);
    if ((down - (float)course) * bond->height < MAX(patch.down, thinnest_joint))
        return shade - bond->joints * clarity(bond->height, patch.down);
    if ((along - (float)block) * bond->width < MAX(patch.across, thinnest_joint))
        return shade - bond->joints * clarity(bond->width, patch.across) *
                           clarity(bond->height, patch.down);
    return shade;
}
