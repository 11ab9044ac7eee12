/* This changes no move. It hides what fog hides, and the screen shows the maze only from inside. */
#include "rule.h"

const Rule FIRST_PERSON_RULE = {
    .name = "first-person",
    .label = "First person",
    .about = "No view from above, and a map of only what you have seen.",
    .usual = 1,
    .least = 1,
    .most = 1,
    .notch = 1,
    .notches = 1,
    .traits = RULE_HIDES,
    .leeway = 75,
    .excuse = "from inside",
};
