/* How each scenery looks, from above and in first person. */
#ifndef MAZEPLAY_UI_VIEW_SCENERY_H
#define MAZEPLAY_UI_VIEW_SCENERY_H

#include <mazeplay/ui/term/pixels.h>
#include <mazeplay/ui/view.h>

/* A texture is rows of blocks with noise over them. Lengths are in cells, and strengths are
 * fractions of the brightness. */
typedef struct {
    float height, width, stagger;
    float joints;  /* how dark the gaps between blocks are; negative for bright ones */
    float variety; /* how much the brightness varies from block to block */
    float grain_size, grain;
} Texture;

typedef struct {
    Hue hue;
    int level;
    const Texture *texture;
} TexturedMaterial;

typedef enum { SKY_CEILING, SKY_CLOUDS, SKY_STARS } SkyKind;

typedef struct {
    WallStyle lines;
    TexturedMaterial wall, floor;
    TexturedMaterial top; /* the ceiling, or the sky's colour at the horizon */
    SkyKind sky;
    float light_range; /* the distance in cells at which the light is halved */
} SceneryLook;

const SceneryLook *scenery_look(Scenery scenery);

#endif
