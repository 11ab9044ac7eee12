/* What a run adds up to. */
#include <mazeplay/engine/descent.h>

enum { FOR_A_DEPTH = 100, FOR_A_HUNT = 100, FOR_GOLD = 25, FOR_WINNING = 500, FOR_A_LIFE = 200 };

DepthStats descent_totals(const Descent *descent) {
    DepthStats sum = {.oil = descent->oil, .death = descent->stats[descent->depth - 1].death};
    for (const DepthStats *stats = descent->stats; stats < descent->stats + descent->depth;
         stats++) {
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
    int score = FOR_A_DEPTH * cleared + FOR_A_HUNT * (cleared / REGION_DEPTHS) +
                FOR_GOLD * descent_totals(descent).gold;
    if (descent->phase == PHASE_WON)
        score += FOR_WINNING + FOR_A_LIFE * descent->lives + descent->oil;
    return score * (descent->grade + 3) / 4;
}
