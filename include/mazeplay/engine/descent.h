/* A descent: twelve depths, three lives and one torch. It touches no clock, disk or terminal. A run
 * is a seed, a grade and a list of deeds, and is the same in every release whenever that list is
 * played again. So all that changes a run is for good; its words are not. */
#ifndef MAZEPLAY_ENGINE_DESCENT_H
#define MAZEPLAY_ENGINE_DESCENT_H

#include <mazeplay/engine/descent/boons.h>
#include <mazeplay/engine/descent/regions.h>
#include <mazeplay/engine/game.h>

enum { LIVES = 3, OFFERS = 3, MAX_OIL = 250, LOW_OIL = 20, MAX_TORCH_LEVEL = 5 };

typedef enum {
    PHASE_EXPLORING,
    PHASE_CHOOSING,  /* at the stairs, with an offer */
    PHASE_LIFE_LOST, /* a life is lost, and there is another */
    PHASE_LOST,
    PHASE_WON
} DescentPhase;

typedef enum {
    DEATH_NONE,
    DEATH_DARK,
    DEATH_MINOTAUR,
    DEATH_BULL,
    DEATH_GAVE_UP,
    DEATH_CAUSES
} DeathCause;

/* What came of deeds, besides the events of the game: a set of these. */
typedef unsigned DescentEvents;
enum {
    GOT_OIL = 1 << 0,
    GOT_GOLD = 1 << 1,
    TORCH_DIMMED = 1 << 2,
    USED_TOOL = 1 << 3,
    SAVED_BY_GIFT = 1 << 4,
    LOST_LIFE = 1 << 5,
    BOUGHT_LIFE = 1 << 6,
    RESPAWNED = 1 << 7,
    DESCENDED = 1 << 8,
    DESCENT_EVENT_KINDS = 9
};

/* How one depth went. */
typedef struct {
    uint32_t steps, par;
    int gold, loot_left;
    int oil; /* in the torch at its end */
    int lives_lost, tools_used;
    DeathCause death; /* of the last life that was lost there */
    bool rich, dark, cleared;
    BoonId boon;
} DepthStats;

/* Read any field; change it only through the functions below. */
typedef struct {
    uint64_t seed;
    int grade; /* from 1 */
    Text actions;
    DepthPlan plans[DEPTHS];

    DescentPhase phase;
    int depth; /* from 1 */
    Game *game;
    int lives, oil, gold, flags;
    int oil_on_arriving;
    int uses[TOOLS];
    uint32_t taken, used; /* a bit for each boon */
    BoonId offer[OFFERS];
    DepthStats stats[DEPTHS];

    int hood_steps, oracle_steps; /* the steps that the hood and the oracle still last */
    int slipper_steps;            /* in slippers, on ground that was walked before */
    bool ember_spent, amulet_spent;

    /* Of the deeds since a caller last cleared these. */
    DescentEvents events;
    char message[240];
} Descent;

/* The caller closes the descent, also after a failure. Every deal is small and has a budget of its
 * own, so nothing here takes an observer: a run that a server gave up on would be lost. */
bool descent_open(Descent *descent, uint64_t seed, int grade, Error *error);
void descent_close(Descent *descent);

typedef struct {
    enum {
        DESCENT_MOVE,
        DESCENT_FLAG,
        DESCENT_USE_TOOL,
        DESCENT_TAKE_BOON,
        DESCENT_RESPAWN, /* with the next life */
        DESCENT_RESTART, /* a life, to begin the depth again */
        DESCENT_ABANDON  /* the run */
    } kind;
    Direction direction;
    int choice; /* a tool, or a place in the offer from 0 */
    bool rich;
} DescentAction;

/* A deed that is refused or fails changes nothing, and nor does a move into a wall. */
bool descent_act(Descent *descent, DescentAction action, Error *error);
/* Moves until the trek ends, or until there is news or the torch is low. */
bool descent_auto_walk(Descent *descent, AutoWalk *walk, Error *error);

/* The seed, the grade and the deeds. What a run was is the start of all that it becomes. */
void descent_write(Text *text, const Descent *descent);
/* Opens such a run and does every deed. One that is not allowed is an error. */
bool descent_read(Descent *descent, const char *text, Error *error);

/* Of the daily descent; `day` counts from 1970-01-01. */
uint64_t descent_seed_of_day(int64_t day);

static inline const Grade *descent_grade(const Descent *descent) {
    return &GRADE_TABLE[descent->grade - 1];
}

static inline const DepthPlan *descent_depth_plan(const Descent *descent) {
    return &descent->plans[descent->depth - 1];
}

static inline bool descent_has_ended(const Descent *descent) {
    return descent->phase >= PHASE_LOST;
}

static inline bool descent_has_taken(const Descent *descent, BoonId boon) {
    return descent->taken >> boon & 1;
}

/* Whether two stairs lead on from this offer. */
static inline bool descent_forks(const Descent *descent) {
    return descent->phase == PHASE_CHOOSING && descent->plans[descent->depth].forks;
}

/* The uses that taking it now would add. */
int descent_uses_offered(const Descent *descent, BoonId tool);
/* Whether the depth is known to be past winning, tools aside. */
bool descent_is_unwinnable(Descent *descent);

/* The tales added up. */
DepthStats descent_totals(const Descent *descent);
int descent_score(const Descent *descent);

extern const PieceKind OIL_PIECE, GOLD_PIECE;

#endif
