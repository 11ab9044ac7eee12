/* The steps that each number of stars allows. game/stars.c awards the stars. The limits are here,
 * below the game, because puzzles are graded by them too. */
#include <mazeplay/engine/rules.h>

uint32_t steps_for_stars(uint32_t par, const Rules *rules, int stars) {
    uint64_t percent = stars >= 3 ? 120 : 200;
    bool hidden = false; /* fog and first person together get the allowance only once */
    for (size_t id = 0; id < RULE_COUNT; id++) {
        const bool hides = RULES[id]->traits & RULE_LIMITS_SIGHT;
        if (!rules->strength[id] || (hides && hidden)) continue;
        percent = percent * (uint64_t)(100 + RULES[id]->extra_steps_percent) / 100;
        hidden |= hides;
    }
    return (uint32_t)MIN(par * percent / 100 + 2, UINT32_MAX);
}
