/* The tables behind a descent: regions, their depths, and the grades of difficulty. A seed must
 * give the same run in every release, so no row may change, and none may be added to a table that a
 * seed draws from. */
#ifndef MAZEPLAY_ENGINE_DESCENT_REGIONS_H
#define MAZEPLAY_ENGINE_DESCENT_REGIONS_H

#include <mazeplay/engine/game/scenery.h>

enum { REGION_DEPTHS = 3, DEPTHS = 4 * REGION_DEPTHS, DESCENT_GRADES = 5 };

/* The fixed description of one depth of a region. */
typedef struct {
    const char *name;
    Place size; /* the width, the height and the floors */
    int braid;
    int goal_distance; /* the rough steps from start to goal; 0 for the maximum */
    const char *rules; /* a depth without the fog rule is fully lit */
    /* The rules of the rich variant of this depth, and a few words on what it adds. Both are NULL
     * if there is no such variant. */
    const char *rich_rules, *rich_about;
} DepthSpec;

typedef struct {
    const char *name, *about;
    Scenery scenery;
    int flasks;                      /* flasks of oil on each depth; a rich depth has one more */
    int darkness;                    /* subtracted from the torch's level */
    int oil_deficit;                 /* arriving at a depth adds its par, less this, in oil */
    DepthSpec depths[REGION_DEPTHS]; /* the last has a hunter */
} Region;

/* What a seed has chosen for one depth of its run. */
typedef struct {
    const Region *region;
    const DepthSpec *spec;
    const Algorithm *algorithm;
    bool forks; /* both a safe and a rich way lead to this depth */
    uint64_t seed;
} DepthPlan;

/* Chooses the regions, generators and seeds of a run. Each generator is used once. */
void plan_depths(uint64_t seed, DepthPlan plans[DEPTHS]);

/* A level of difficulty. Each includes the handicaps of the grades before it. */
typedef struct {
    const char *name, *about;
    int start_oil, flask_oil;
    int extra_strength; /* added to the strength of hunters and puzzles */
    int darkness;       /* subtracted from the torch's level */
    int life_price;     /* in gold */
} Grade;
extern const Grade GRADE_TABLE[DESCENT_GRADES];

Rules depth_rules(const DepthPlan *plan, const Grade *grade, bool rich);

#endif
