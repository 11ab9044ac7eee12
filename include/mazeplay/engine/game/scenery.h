/* The places that a game can be set in. They change no move; `view` says how each looks. */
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

/* `named` unless that is NO_SCENERY, and else one that suits the game. */
Scenery scenery_for(Scenery named, const Rules *rules, int floors);

#endif
