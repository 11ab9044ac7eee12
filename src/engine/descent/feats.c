/* The table of feats, and the condition for each. */
#include <mazeplay/engine/descent/feats.h>

static bool any_cleared(const Descent *descent, bool (*matches)(const DepthStats *stats)) {
    for (const DepthStats *stats = descent->stats; stats < descent->stats + descent->depth; stats++)
        if (stats->cleared && matches(stats)) return true;
    return false;
}

static bool is_par_in_the_dark(const DepthStats *stats) {
    return stats->dark && stats->steps == stats->par && !stats->tools_used;
}

static bool is_half_par(const DepthStats *stats) {
    return 2 * stats->steps <= stats->par;
}

static bool has_low_oil(const DepthStats *stats) {
    return stats->oil <= 3;
}

static bool is_rich_and_looted(const DepthStats *stats) {
    return stats->rich && !stats->loot_left;
}

static bool has_high_oil(const DepthStats *stats) {
    return stats->oil >= 200;
}

static bool has_won(const Descent *descent) {
    return descent->phase == PHASE_WON;
}

/* Defines a feat's condition as a function of `descent`. */
#define FEAT_TEST(name, condition)                                                                 \
    static bool name(const Descent *descent) {                                                     \
        return condition;                                                                          \
    }

static int count_bits(uint32_t bits) {
    int count = 0;
    for (; bits; bits &= bits - 1) count++;
    return count;
}

static bool cleared_without_tools(const Descent *descent, int depths) {
    for (int depth = 0; depth < depths; depth++)
        if (!descent->stats[depth].cleared || descent->stats[depth].tools_used) return false;
    return true;
}

static bool took_every_rich_stair(const Descent *descent) {
    int rich = 0;
    for (int depth = 0; depth < DEPTHS; depth++) {
        if (descent->plans[depth].forks != descent->stats[depth].rich) return false;
        rich += descent->stats[depth].rich;
    }
    return rich;
}

FEAT_TEST(cleared_first_region, descent->stats[REGION_DEPTHS - 1].cleared)
FEAT_TEST(cleared_second_region, descent->stats[DEPTHS / 2 - 1].cleared)
FEAT_TEST(reached_last_depth, descent->depth == DEPTHS)
FEAT_TEST(made_par_in_the_dark, any_cleared(descent, is_par_in_the_dark))
FEAT_TEST(made_half_par, any_cleared(descent, is_half_par))
FEAT_TEST(arrived_with_low_oil, any_cleared(descent, has_low_oil))
FEAT_TEST(looted_rich_depth, any_cleared(descent, is_rich_and_looted))
FEAT_TEST(arrived_with_high_oil, any_cleared(descent, has_high_oil))
FEAT_TEST(found_much_gold, descent_totals(descent).gold >= 30)
FEAT_TEST(used_five_tools, count_bits(descent->used) >= 5)
FEAT_TEST(cleared_three_regions_without_tools,
          cleared_without_tools(descent, DEPTHS - REGION_DEPTHS))
FEAT_TEST(won_on_last_life, has_won(descent) && descent->lives == 1)
FEAT_TEST(won_without_dying, has_won(descent) && !descent_totals(descent).lives_lost)
FEAT_TEST(won_by_rich_stairs, has_won(descent) && took_every_rich_stair(descent))
FEAT_TEST(won_hardest_grade, has_won(descent) && descent->grade == GRADES)

const Feat FEAT_TABLE[FEATS] = {
    {"Outrun", "Get past the first hunt.", cleared_first_region},
    {"Halfway down", "Get past the bull of the second region.", cleared_second_region},
    {"At the door", "Reach the last depth.", reached_last_depth},
    {"Daylight", "Win a descent.", has_won},
    {"Dead reckoning", "Cross a dark depth in exactly par, with no tool.", made_par_in_the_dark},
    {"Short cut", "Reach the stairs in half of par.", made_half_par},
    {"By a whisker", "Reach the stairs with 3 oil or less.", arrived_with_low_oil},
    {"Clean sweep", "Leave nothing behind on a rich depth.", looted_rich_depth},
    {"Beacon", "Reach the stairs with 200 oil.", arrived_with_high_oil},
    {"Hoard", "Find 30 gold in one run.", found_much_gold},
    {"Tinker", "Use five kinds of tool in one run.", used_five_tools},
    {"Bare hands", "Get through three regions without using a tool.",
     cleared_three_regions_without_tools},
    {"Last gasp", "Win on your last life.", won_on_last_life},
    {"Unscathed", "Win without losing a life.", won_without_dying},
    {"Greed", "Take the rich stairs every time, and win.", won_by_rich_stairs},
    {"Theseus", "Win at the hardest grade.", won_hardest_grade}};

uint32_t descent_feats(const Descent *descent) {
    uint32_t feats = 0;
    for (unsigned i = 0; i < FEATS; i++) feats |= FEAT_TABLE[i].is_done(descent) ? 1U << i : 0;
    return feats;
}

int count_feats(uint32_t feats) {
    return count_bits(feats % (UINT32_C(1) << FEATS));
}
