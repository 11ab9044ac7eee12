/* The sceneries that a game can be set in, such as a hedge or a castle. They affect only its look,
 * which ui/view decides. */
#ifndef MAZEPLAY_ENGINE_GAME_SCENERY_H
#define MAZEPLAY_ENGINE_GAME_SCENERY_H

#include <mazeplay/engine/rules.h>

typedef enum {
    NO_SCENERY,
    SCENERY_HEDGE,
    SCENERY_MARSH,
    SCENERY_CASTLE,
    SCENERY_CAVERN,
    SCENERY_BRICK,
    SCENERY_COPPER,
    SCENERY_SANDSTONE,
    SCENERY_CELLAR,
    SCENERY_ICE,
    SCENERY_TIMBER,
    SCENERY_NIGHT,
    SCENERY_IRON,
    SCENERY_RUIN,
    SCENERY_ARENA,
    SCENERY_MARBLE,
    SCENERY_COUNT
} Scenery;

extern const char *const SCENERY_NAMES[SCENERY_COUNT];

/* Returns `named`, or for NO_SCENERY one that suits the rules and floors. */
Scenery scenery_for(Scenery named, const Rules *rules, int floors);

#endif
