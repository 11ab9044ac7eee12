/* What a run adds up to. */
#include <mazeplay/engine/descent.h>

enum { FOR_A_DEPTH = 100, FOR_A_HUNT = 100, FOR_GOLD = 25, FOR_WINNING = 500, FOR_A_LIFE = 200 };

Tale descent_totals(const Descent *descent) {
    Tale sum = {.oil = descent->oil, .fate = descent->tales[descent->depth - 1].fate};
    for (const Tale *tale = descent->tales; tale < descent->tales + descent->depth; tale++) {
        sum.steps += tale->steps;
        sum.par += tale->par;
        sum.gold += tale->gold;
        sum.lives_lost += tale->lives_lost;
        sum.tools_used += tale->tools_used;
    }
    return sum;
}

int descent_score(const Descent *descent) {
    const int cleared = descent->depth - !descent->tales[descent->depth - 1].cleared;
    int score = FOR_A_DEPTH * cleared + FOR_A_HUNT * (cleared / REGION_DEPTHS) +
                FOR_GOLD * descent_totals(descent).gold;
    if (descent->phase == TRIUMPHANT)
        score += FOR_WINNING + FOR_A_LIFE * descent->lives + descent->oil;
    return score * (descent->grade + 3) / 4;
}
