/* The fog rule changes no move. game/fog.c tracks what the player has seen. */
#include "rule.h"

const Rule FOG_RULE = {
    .name = "fog",
    .label = "Fog",
    .help = "You see only along the corridors.",
    .default_strength = 1,
    STRENGTHS_UP_TO(1),
    .traits = RULE_LIMITS_SIGHT,
    .extra_steps_percent = 75,
    .extra_steps_reason = "in fog",
};
