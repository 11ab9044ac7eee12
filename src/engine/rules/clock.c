/* The clock rule changes no move. Game keeps the time and the limit. */
#include "rule.h"

const Rule CLOCK_RULE = {
    .name = "clock",
    .label = "Clock",
    .help = "A time limit: so much for each step of par.",
    .default_strength = 700,
    .min = 100,
    .max = 10000,
    .menu_step = -300,
    .menu_steps = 6,
    .traits = RULE_TIMED,
};
