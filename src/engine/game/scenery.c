#include <mazeplay/engine/game/scenery.h>

const char *const SCENERY_NAMES[SCENERY_COUNT] = {
    "auto",   "hedge", "marsh",  "castle", "cavern", "brick", "copper", "sandstone",
    "cellar", "ice",   "timber", "night",  "iron",   "ruin",  "arena",  "marble"};

/* Each rule has the scenery of the campaign's chapter that teaches it. */
static const Scenery OF_RULE[RULE_COUNT] = {
    [RULE_FOG] = SCENERY_MARSH,       [RULE_KEYS] = SCENERY_CASTLE,
    [RULE_GEMS] = SCENERY_CAVERN,     [RULE_CLOCK] = SCENERY_COPPER,
    [RULE_SHIFT] = SCENERY_SANDSTONE, [RULE_MINOTAUR] = SCENERY_CELLAR,
    [RULE_ICE] = SCENERY_ICE,         [RULE_BRIDGES] = SCENERY_TIMBER,
    [RULE_PORTALS] = SCENERY_NIGHT,   [RULE_LEVERS] = SCENERY_IRON,
    [RULE_CRACKS] = SCENERY_RUIN,     [RULE_BULL] = SCENERY_ARENA};

Scenery scenery_for(Scenery named, const Rules *rules, int floors) {
    for (size_t id = RULE_COUNT; !named && id--;)
        if (rules->strength[id]) named = OF_RULE[id];
    return named ? named : floors > 1 ? SCENERY_BRICK : SCENERY_HEDGE;
}
