/* The tables of regions and grades, and how a seed chooses from them. */
#include <mazeplay/engine/descent/regions.h>

enum { TIERS = DEPTHS / REGION_DEPTHS, REGIONS_PER_TIER = 2, GENERATORS = 12 };
_Static_assert((int)GENERATORS == (int)DEPTHS, "a run uses each algorithm once");

/* A run takes one region from each tier. A depth is lit if a wrong guess in the dark could make it
 * unwinnable. Except in the last tier, every maze fits an 80x24 window.
 *
 * A region's three numbers are flasks, darkness and oil_deficit. The two after a depth's size are
 * braid and goal_distance. */
// clang-format off
static const Region REGIONS[TIERS][REGIONS_PER_TIER] = {{
    {"The Sunken Garden", "Hedges have grown over the sky.", SCENERY_HEDGE, 3, 0, 10, {
        {"Hedge walk",      {15, 8, 1},  10, 40, "fog", NULL, NULL},
        {"The garden gate", {18, 9, 1},  15, 34, "fog,keys=1", "fog,keys=2", "a second door"},
        {"The topiary",     {27, 15, 1}, 0,  30, "fog,gems=2,minotaur=slow", NULL, NULL}}},
    {"The Cellars", "Nobody has come for the wine in years.", SCENERY_BRICK, 3, 0, 10, {
        {"Among the casks", {15, 8, 1},  10, 40, "fog", NULL, NULL},
        {"The strongroom",  {18, 9, 1},  15, 32, "fog,gems=1", "fog,gems=2", "a second gem to find"},
        {"The undercroft",  {27, 15, 1}, 0,  30, "fog,gems=2,minotaur=slow", NULL, NULL}}}
}, {
    {"The Ice Vaults", "Your breath freezes on the walls.", SCENERY_ICE, 3, 0, 25, {
        {"The cold store",  {19, 9, 1},  15, 40, "fog,keys=1", "fog,keys=1,gems=1", "a gem to find too"},
        {"The frozen lake", {14, 8, 1},  0,  0,  "ice=3", "ice=4", "far trickier ice"},
        {"The white bull",  {9, 7, 1},   0,  0,  "bull=1", NULL, NULL}}},
    {"The Aqueducts", "Water runs over you and under you.", SCENERY_CASTLE, 3, 0, 25, {
        {"The crossings",   {19, 9, 1},  0,  0,  "fog,gems=1,bridges=1", "fog,gems=2,bridges=3", "a second gem, and more bridges"},
        {"The wells",       {17, 9, 1},  0,  0,  "fog,portals=1", "fog,gems=1,portals=1", "a gem to find too"},
        {"The cistern",     {9, 7, 1},   0,  0,  "bull=1", NULL, NULL}}}
}, {
    {"The Clockworks", "Something still winds these walls.", SCENERY_COPPER, 2, 0, 40, {
        {"The escapement",  {19, 9, 1},  0,  45, "gems=3,shift=3", "gems=4,shift=5", "a fourth gem, and faster walls"},
        {"The switch room", {13, 8, 1},  0,  0,  "levers=2", "levers=4", "many more gates"},
        {"The mainspring",  {19, 9, 1},  70, 26, "fog,gems=3,minotaur=steady", NULL, NULL}}},
    {"The Catacombs", "The floor is older than the bones.", SCENERY_RUIN, 2, 0, 40, {
        {"The galleries",   {17, 9, 2},  30, 50, "fog,gems=1", "fog,keys=1,gems=1", "a locked door"},
        {"Rotten boards",   {12, 8, 1},  0,  0,  "cracks=2", NULL, NULL},
        {"The ossuary",     {10, 7, 1},  0,  0,  "bull=2", NULL, NULL}}}
}, {
    {"The Labyrinth", "Its dark is so old that it drinks your light.", SCENERY_MARBLE, 2, 1, 45, {
        {"The outer ring",  {29, 14, 1}, 25, 50, "fog,keys=1,gems=2", "fog,keys=1,gems=2,first-person", "no view but from inside"},
        {"The weave",       {27, 14, 1}, 0,  0,  "fog,gems=1,bridges=2", "fog,gems=1,bridges=2,portals=1", "portals too"},
        {"The lair",        {31, 15, 1}, 40, 50, "fog,gems=3,minotaur=steady", NULL, NULL}}},
    {"The Underworld", "A torch gives little light among the dead.", SCENERY_NIGHT, 2, 1, 45, {
        {"The two shores",  {25, 13, 2}, 20, 56, "fog,gems=3", "fog,gems=3,first-person", "no view but from inside"},
        {"The black ice",   {16, 9, 1},  0,  0,  "ice=3,portals=1", "ice=4,portals=2,levers=1", "gates on the ice"},
        {"The throne",      {31, 15, 1}, 40, 50, "fog,keys=1,gems=2,minotaur=steady", NULL, NULL}}}
}};

const Grade GRADE_TABLE[DESCENT_GRADES] = {
/*                                                                oil flask harder  dark life */
    {"Wanderer", "The easiest grade.",                            130, 12,   0,     0,    30},
    {"Delver",   "Flasks hold less oil.",                         130, 10,   0,     0,    30},
    {"Hunted",   "Hunters are faster too, and puzzles harder.",   130, 10,   1,     0,    30},
    {"Benighted", "The torch gives less light too.",              130, 10,   1,     1,    30},
    {"Theseus",  "You also start with less oil; a life costs more.", 70, 10, 1,     1,    40}};
// clang-format on

void plan_depths(uint64_t seed, DepthPlan plans[DEPTHS]) {
    Random random = random_seeded(seed);
    const Algorithm *walled[GENERATORS], *tiled = NULL;
    uint32_t count = 0;
    for (const Algorithm *algorithm = ALGORITHMS; algorithm < ALGORITHMS + GENERATORS; algorithm++)
        if (algorithm->traits & TRAIT_TILES) tiled = algorithm;
        else walled[count++] = algorithm;
    const Region *region = NULL;
    for (int depth = 0; depth < DEPTHS; depth++) {
        if (depth % REGION_DEPTHS == 0)
            region = &REGIONS[depth / REGION_DEPTHS][random_below(&random, REGIONS_PER_TIER)];
        DepthPlan *plan = &plans[depth];
        *plan = (DepthPlan){region, &region->depths[depth % REGION_DEPTHS], tiled, false,
                            random_next(&random) >> 16};
        plan->forks = plan->spec->rich_rules && random_below(&random, 5) < 3;
        /* The first depth with a hunter gets the tile maze, whose many loops make escape
         * easiest. */
        if (depth == REGION_DEPTHS - 1) continue;
        const uint32_t drawn = random_below(&random, count--);
        plan->algorithm = walled[drawn];
        walled[drawn] = walled[count];
    }
}

Rules depth_rules(const DepthPlan *plan, const Grade *grade, bool rich) {
    Rules rules;
    Error ignored;
    rules_parse(rich ? plan->spec->rich_rules : plan->spec->rules, &rules, &ignored);
    for (size_t id = 0; id < RULE_COUNT; id++)
        if (rules.strength[id] && (id == RULE_MINOTAUR || RULES[id]->traits & RULE_PUZZLE))
            rules.strength[id] = MIN(rules.strength[id] + grade->extra_strength, RULES[id]->max);
    return rules;
}
