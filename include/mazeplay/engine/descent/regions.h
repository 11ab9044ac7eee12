/* Where a descent leads: its regions, their depths, and the grades. A seed gives the same run for
 * good, so no row may change, and none may be added to what a seed draws from. */
#ifndef MAZEPLAY_ENGINE_DESCENT_REGIONS_H
#define MAZEPLAY_ENGINE_DESCENT_REGIONS_H

#include <mazeplay/engine/game/scenery.h>

enum { REGION_DEPTHS = 3, DEPTHS = 4 * REGION_DEPTHS, GRADES = 5 };

typedef struct {
    const char *name;
    Place size; /* the width, the height and the floors */
    int braid;
    int goal_distance; /* about how far the stairs are from the start; 0 for as far as can be */
    const char *rules; /* without fog, it is lit */
    /* What the rich stairs lead to, and a few words on that; NULL where there are never two. */
    const char *rich_rules, *rich_about;
} DepthSpec;

typedef struct {
    const char *name, *about;
    Scenery scenery;
    int flasks;                      /* on each depth; a rich one has one more */
    int darkness;                    /* taken from the level of the light */
    int oil_deficit;                 /* each depth comes with oil for its par, less this */
    DepthSpec depths[REGION_DEPTHS]; /* the last is the hunt */
} Region;

/* One depth of one run. */
typedef struct {
    const Region *region;
    const DepthSpec *spec;
    const Algorithm *algorithm;
    bool forks; /* two stairs lead to it */
    uint64_t seed;
} DepthPlan;

/* Every run uses each generator once. */
void plan_depths(uint64_t seed, DepthPlan waypoints[DEPTHS]);

/* Each has the hardships of those before it too. */
typedef struct {
    const char *name, *about;
    int start_oil, flask_oil;
    int extra_strength; /* added to the strength of hunters and puzzles */
    int darkness;       /* taken from the level of the light */
    int life_price;     /* in gold */
} Grade;
extern const Grade GRADE_TABLE[GRADES];

Rules depth_rules(const DepthPlan *plan, const Grade *grade, bool rich);

#endif
