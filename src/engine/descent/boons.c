/* The table of boons, and drawing an offer from it. */
#include "internal.h"

#include <mazeplay/base/bits.h>

enum {
    FOG = 1 << RULE_FOG,
    HUNTERS = 1 << RULE_MINOTAUR | 1 << RULE_BULL,
    BAD_FLOORS = 1 << RULE_ICE | 1 << RULE_CRACKS,
    LOCKS = 1 << RULE_KEYS | 1 << RULE_LEVERS
};

// clang-format off
const Boon BOON_TABLE[BOONS] = {
    {"hammer",    "Breaks one wall.", .uses = 2, .needs_direction = true},
    {"thread",    "Leads back to an untried turning, and refunds up to 20 oil.", .uses = 2, .power = 20},
    {"oracle",    "Shows the best way on, for 30 steps.", .uses = 2, .power = 30},
    {"flare",     "Maps all that is near, and dazzles a hunter for 3 turns.", .uses = 2, .power = 3},
    {"decoy",     "For 12 turns the hunter makes for where you dropped it.", .uses = 2, .useful_rules = HUNTERS, .power = 12},
    {"boots",     "For one depth, ice does not slide you and cracks bear you.", .uses = 2, .useful_rules = BAD_FLOORS},
    {"picklock",  "Opens every door and gate of one depth.", .uses = 1, .useful_rules = LOCKS},
    {"grapple",   "Pulls in the nearest oil or gold, over the walls.", .uses = 2, .power = 30},
    {"hood",      "For 15 steps the torch burns no oil, and is dim.", .uses = 2, .power = 15},
    {"mirror",    "You and the hunter change places.", .uses = 2, .useful_rules = HUNTERS},

    {"chalk",     "Marks each short dead end that holds nothing.", .power = 8, .useful_rules = FOG},
    {"lens",      "The torch lights farther, however low it is.", .power = 1, .useful_rules = FOG},
    {"slippers",  "On ground that you have walked, every third step is free.", .power = 3},
    {"lodestone", "All oil and gold glints from any distance.", .power = 1, .useful_rules = FOG},
    {"alembic",   "Each piece of gold gives 5 oil too.", .power = 5},
    {"satchel",   "Each tool gains a use, now and in each new region.", .power = 1, .needs_tools = true},
    {"ember",     "Once a depth, a dead torch flares up for 8 more steps.", .power = 8},
    {"laurel",    "Finish within a quarter over par, and gain 12 oil.", .power = 12},
    {"amulet",    "Once a region, throws back a hunter that catches you.", .power = 1, .useful_rules = HUNTERS},
    {"flint",     "Each use of a tool strikes 6 oil into the torch.", .power = 6, .needs_tools = true},
    {"bell",      "Walk into a dead end, and its echo maps all around.", .power = 40, .useful_rules = FOG},
    {"magpie",    "Fetches oil and gold from beside you, over the walls.", .power = 2}};
// clang-format on

int descent_uses_offered(const Descent *descent, BoonId tool) {
    return BOON_TABLE[tool].uses + gift_power(descent, GIFT_SATCHEL);
}

/* A bit for each rule that one of the next two depths has. */
static unsigned rules_ahead(const Descent *descent) {
    unsigned ahead = 0;
    for (int depth = descent->depth; depth < MIN(descent->depth + REGION_DEPTHS - 1, DEPTHS);
         depth++) {
        const Rules rules = depth_rules(&descent->plans[depth], descent_grade(descent), false);
        for (unsigned id = 0; id < RULE_COUNT; id++) ahead |= rules.strength[id] ? 1U << id : 0;
    }
    return ahead;
}

static bool can_be_offered(const Descent *descent, BoonId id, unsigned ahead) {
    const Boon *boon = &BOON_TABLE[id];
    return (!boon->useful_rules || boon->useful_rules & ahead) &&
           (boon->uses || !descent_has_taken(descent, id)) &&
           (!boon->needs_tools || descent->taken & low_bits(TOOLS));
}

/* An offer has a tool, a gift and one of either kind, in a random rotation. When no gift is left, a
 * tool takes its place. */
void offer_draw(Descent *descent) {
    static const struct {
        BoonId first, end;
    } kinds[OFFERS] = {{0, TOOLS}, {TOOLS, BOONS}, {0, BOONS}};
    Random random = random_seeded(descent_depth_plan(descent)->seed + 1);
    const unsigned ahead = rules_ahead(descent);
    const uint32_t rotation = random_below(&random, OFFERS);
    uint32_t drawn = 0;
    for (uint32_t i = 0; i < OFFERS; i++) {
        BoonId pool[BOONS] = {0};
        uint32_t count = 0;
        for (int any = 0; !count; any++)
            for (BoonId id = any ? 0 : kinds[i].first; id < kinds[i].end; id++)
                if (!(drawn >> id & 1) && can_be_offered(descent, id, ahead)) pool[count++] = id;
        const BoonId id = pool[random_below(&random, count)];
        descent->offer[(rotation + i) % OFFERS] = id;
        drawn |= 1U << id;
    }
}
