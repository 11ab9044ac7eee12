/* The table of feats, and the condition for each. */
#include <mazeplay/engine/descent/feats.h>

#include <mazeplay/base/bits.h>

enum {
    OUTRUN,
    HALFWAY_DOWN,
    AT_THE_DOOR,
    DAYLIGHT,
    DEAD_RECKONING,
    SHORT_CUT,
    BY_A_WHISKER,
    CLEAN_SWEEP,
    BEACON,
    HOARD,
    TINKER,
    BARE_HANDS,
    LAST_GASP,
    UNSCATHED,
    GREED,
    THESEUS
};

const Feat FEAT_TABLE[FEATS] = {
    [OUTRUN] = {"Outrun", "Get past the first hunt."},
    [HALFWAY_DOWN] = {"Halfway down", "Get past the bull of the second region."},
    [AT_THE_DOOR] = {"At the door", "Reach the last depth."},
    [DAYLIGHT] = {"Daylight", "Win a descent."},
    [DEAD_RECKONING] = {"Dead reckoning", "Cross a dark depth in exactly par, with no tool."},
    [SHORT_CUT] = {"Short cut", "Reach a goal in half of par."},
    [BY_A_WHISKER] = {"By a whisker", "Reach a goal with 3 oil or less."},
    [CLEAN_SWEEP] = {"Clean sweep", "Leave nothing behind on a rich depth."},
    [BEACON] = {"Beacon", "Reach a goal with 200 oil."},
    [HOARD] = {"Hoard", "Find 30 gold in one run."},
    [TINKER] = {"Tinker", "Use five kinds of tool in one run."},
    [BARE_HANDS] = {"Bare hands", "Get through three regions without using a tool."},
    [LAST_GASP] = {"Last gasp", "Win on your last life."},
    [UNSCATHED] = {"Unscathed", "Win without losing a life."},
    [GREED] = {"Greed", "Take the rich way down every time, and win."},
    [THESEUS] = {"Theseus", "Win at the hardest grade."}};

static bool cleared_without_tools(const Descent *descent, int depths) {
    for (int depth = 0; depth < depths; depth++)
        if (!descent->stats[depth].cleared || descent->stats[depth].tools_used) return false;
    return true;
}

static bool took_every_rich_way(const Descent *descent) {
    int rich = 0;
    for (int depth = 0; depth < DEPTHS; depth++) {
        if (descent->plans[depth].forks != descent->stats[depth].rich) return false;
        rich += descent->stats[depth].rich;
    }
    return rich;
}

uint32_t descent_feats(const Descent *descent) {
    const DepthStats totals = descent_totals(descent);
    const bool won = descent->phase == PHASE_WON;
    bool done[FEATS] = {[OUTRUN] = descent->stats[REGION_DEPTHS - 1].cleared,
                        [HALFWAY_DOWN] = descent->stats[DEPTHS / 2 - 1].cleared,
                        [AT_THE_DOOR] = descent->depth == DEPTHS,
                        [DAYLIGHT] = won,
                        [HOARD] = totals.gold >= 30,
                        [TINKER] = bit_count(descent->used) >= 5,
                        [BARE_HANDS] = cleared_without_tools(descent, DEPTHS - REGION_DEPTHS),
                        [LAST_GASP] = won && descent->lives == 1,
                        [UNSCATHED] = won && !totals.lives_lost,
                        [GREED] = won && took_every_rich_way(descent),
                        [THESEUS] = won && descent->grade == DESCENT_GRADES};
    for (int depth = 0; depth < descent->depth; depth++) {
        const DepthStats *stats = &descent->stats[depth];
        if (!stats->cleared) continue;
        done[DEAD_RECKONING] |= stats->dark && stats->steps == stats->par && !stats->tools_used;
        done[SHORT_CUT] |= 2 * stats->steps <= stats->par;
        done[BY_A_WHISKER] |= stats->oil <= 3;
        done[CLEAN_SWEEP] |= stats->rich && !stats->loot_left;
        done[BEACON] |= stats->oil >= 200;
    }
    uint32_t feats = 0;
    for (unsigned i = 0; i < FEATS; i++) feats |= (uint32_t)done[i] << i;
    return feats;
}

int count_feats(uint32_t feats) {
    return bit_count(feats & low_bits(FEATS));
}
