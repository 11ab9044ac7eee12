/* The clock changes no move. A game keeps the time. */
#include "rule.h"

const Rule CLOCK_RULE = {
    .name = "clock",
    .label = "Clock",
    .about = "A time limit: so much for each step of par.",
    .usual = 700,
    .least = 100,
    .most = 10000,
    .notch = -300,
    .notches = 6,
    .traits = RULE_TIMED,
};
