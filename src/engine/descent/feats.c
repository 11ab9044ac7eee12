#include <mazeplay/engine/descent/feats.h>

static bool any_cleared(const Descent *descent, bool (*is_so)(const DepthStats *stats)) {
    for (const DepthStats *stats = descent->stats; stats < descent->stats + descent->depth; stats++)
        if (stats->cleared && is_so(stats)) return true;
    return false;
}

static bool is_straight(const DepthStats *stats) {
    return stats->dark && stats->steps == stats->par && !stats->tools_used;
}

static bool is_short_cut(const DepthStats *stats) {
    return 2 * stats->steps <= stats->par;
}

static bool is_close(const DepthStats *stats) {
    return stats->oil <= 3;
}

static bool is_swept(const DepthStats *stats) {
    return stats->rich && !stats->loot_left;
}

static bool is_bright(const DepthStats *stats) {
    return stats->oil >= 200;
}

static bool has_won(const Descent *descent) {
    return descent->phase == PHASE_WON;
}

/* A feat's test is one expression of the `descent`. */
#define FEAT_TEST(name, condition)                                                                 \
    static bool name(const Descent *descent) {                                                     \
        return condition;                                                                          \
    }

static int count_bits(uint32_t bits) {
    int count = 0;
    for (; bits; bits &= bits - 1) count++;
    return count;
}

static bool has_passed_with_bare_hands(const Descent *descent, int depths) {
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

FEAT_TEST(outran, descent->stats[REGION_DEPTHS - 1].cleared)
FEAT_TEST(halved, descent->stats[DEPTHS / 2 - 1].cleared)
FEAT_TEST(entered, descent->depth == DEPTHS)
FEAT_TEST(went_straight, any_cleared(descent, is_straight))
FEAT_TEST(cut_short, any_cleared(descent, is_short_cut))
FEAT_TEST(scraped_through, any_cleared(descent, is_close))
FEAT_TEST(swept, any_cleared(descent, is_swept))
FEAT_TEST(blazed, any_cleared(descent, is_bright))
FEAT_TEST(hoarded, descent_totals(descent).gold >= 30)
FEAT_TEST(tinkered, count_bits(descent->used) >= 5)
FEAT_TEST(went_bare, has_passed_with_bare_hands(descent, DEPTHS - REGION_DEPTHS))
FEAT_TEST(hung_on, has_won(descent) && descent->lives == 1)
FEAT_TEST(was_unscathed, has_won(descent) && !descent_totals(descent).lives_lost)
FEAT_TEST(was_greedy, has_won(descent) && took_every_rich_stair(descent))
FEAT_TEST(mastered, has_won(descent) && descent->grade == GRADES)

const Feat FEAT_TABLE[FEATS] = {
    {"Outrun", "Get past the first hunt.", outran},
    {"Halfway down", "Get past the bull of the second region.", halved},
    {"At the door", "Reach the last depth.", entered},
    {"Daylight", "Win a descent.", has_won},
    {"Dead reckoning", "Cross a dark depth in exactly par, with no tool.", went_straight},
    {"Short cut", "Reach the stairs in half of par.", cut_short},
    {"By a whisker", "Reach the stairs with 3 oil or less.", scraped_through},
    {"Clean sweep", "Leave nothing behind on a rich depth.", swept},
    {"Beacon", "Reach the stairs with 200 oil.", blazed},
    {"Hoard", "Find 30 gold in one run.", hoarded},
    {"Tinker", "Use five kinds of tool in one run.", tinkered},
    {"Bare hands", "Get through three regions without using a tool.", went_bare},
    {"Last gasp", "Win on your last life.", hung_on},
    {"Unscathed", "Win without losing a life.", was_unscathed},
    {"Greed", "Take the rich stairs every time, and win.", was_greedy},
    {"Theseus", "Win at the hardest grade.", mastered}};

uint32_t descent_feats(const Descent *descent) {
    uint32_t feats = 0;
    for (unsigned i = 0; i < FEATS; i++) feats |= FEAT_TABLE[i].is_done(descent) ? 1U << i : 0;
    return feats;
}

int count_feats(uint32_t feats) {
    return count_bits(feats % (UINT32_C(1) << FEATS));
}
