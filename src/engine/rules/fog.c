/* Fog changes no move. A game keeps what its player has seen. */
#include "rule.h"

const Rule FOG_RULE = {
    .name = "fog",
    .label = "Fog",
    .about = "You see only along the corridors.",
    .usual = 1,
    .least = 1,
    .most = 1,
    .notch = 1,
    .notches = 1,
    .traits = RULE_HIDES,
    .leeway = 75,
    .excuse = "in fog",
};
