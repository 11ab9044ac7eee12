/* The patterns from which the textures of a picture are computed. */
#ifndef UI_VIEW3D_PATTERNS_H
#define UI_VIEW3D_PATTERNS_H

#include "mipmap.h"
#include "renderer.h"

#include <mazeplay/engine/scene.h>

/* The usual level of a material's pattern, which stands for the level that the scenery gives it. */
#define MATERIAL_LEVEL 170.0F

/* scenery_patterns.c */
typedef struct {
    Pattern *wall, *floor, *top;
    float (*skyline)(float u); /* how far the wall rises above WALL_HEIGHT; NULL for not at all */
} SceneryPatterns;

/* With `flat` they are plain, and the same for every scenery. */
const SceneryPatterns *scenery_patterns(Scenery scenery, bool flat);

/* piece_patterns.c */
typedef enum {
    DECAL_DOOR,
    DECAL_CLOSED_GATE,
    DECAL_OPEN_GATE,
    DECAL_BRIDGE_SIDE,
    DECAL_BRIDGE_END,
    DECAL_BRIDGE_RAIL,
    DECAL_LADDER,
    DECAL_BRIDGE_DECK,
    DECAL_BRIDGE_SHADOW,
    DECAL_ICE,
    DECAL_CRACK,
    DECAL_HOLE,
    DECAL_STAIRWELL,
    DECAL_PORTAL,
    DECAL_GOAL,
    DECAL_ARROW,
    DECAL_THREAD,
    DECAL_DOOR_PLATE,                               /* plus a door's id */
    DECAL_LANDMARK = DECAL_DOOR_PLATE + SCENE_KEYS, /* plus an index of LANDMARK_ART */
    DECALS = DECAL_LANDMARK + LANDMARKS
} Decal;

extern Pattern *const PIECE_PATTERNS[DECAL_LANDMARK];

/* Half the width of the opening of a hole or a stairwell. The patterns have HUE_OWN there. */
#define PIT_HALF 0.32F

/* landmark_patterns.c */
extern Pattern *const LANDMARK_PATTERNS[LANDMARKS];

/* Nothing, but for the shadow of a shape whose edge is this far away. */
static inline Relief shadow_at(float outside, float width) {
    return (Relief){HUE_CLEAR, CLEAR_LEVEL * (0.5F + 0.5F * smooth_step(0, width, outside)), 0};
}

#define NOTHING ((Relief){HUE_CLEAR, CLEAR_LEVEL, 0})

#endif
