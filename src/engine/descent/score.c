/* A run's totals and its score. */
#include <mazeplay/engine/descent.h>

enum {
    DEPTH_POINTS = 100,
    HUNT_POINTS = 100,
    GOLD_POINTS = 25,
    WIN_POINTS = 500,
    LIFE_POINTS = 200
};

DepthStats descent_totals(const Descent *descent) {
    DepthStats sum = {.oil = descent->oil, .death = descent->stats[descent->depth - 1].death};
    for (int depth = 0; depth < descent->depth; depth++) {
        const DepthStats *stats = &descent->stats[depth];
        sum.steps += stats->steps;
        sum.par += stats->par;
        sum.gold += stats->gold;
        sum.lives_lost += stats->lives_lost;
        sum.tools_used += stats->tools_used;
    }
    return sum;
}

int descent_score(const Descent *descent) {
    const int cleared = descent->depth - !descent->stats[descent->depth - 1].cleared;
    int score = DEPTH_POINTS * cleared + HUNT_POINTS * (cleared / REGION_DEPTHS) +
                GOLD_POINTS * descent_totals(descent).gold;
    if (descent->phase == PHASE_WON)
        score += WIN_POINTS + LIFE_POINTS * descent->lives + descent->oil;
    return score * (descent->grade + 3) / 4;
}
