/* The first-person rule changes no move. It hides what fog hides, and the screen then shows the
 * maze only from inside. */
#include "rule.h"

const Rule FIRST_PERSON_RULE = {
    .name = "first-person",
    .label = "First person",
    .help = "No view from above, and a map of only what you have seen.",
    .default_strength = 1,
    STRENGTHS_UP_TO(1),
    .traits = RULE_LIMITS_SIGHT | RULE_NEEDS_SQUARES,
    .extra_steps_percent = 75,
    .extra_steps_reason = "from inside",
};
