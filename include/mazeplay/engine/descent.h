/* The rules of a descent: a run through twelve mazes, called depths, on three lives and one torch.
 * This module uses no clock, disk or terminal.
 *
 * A run is a seed, a grade and a list of actions. Each depth is an ordinary Game, but the torch and
 * the tools change it through game/overrides.h, so the game's own journal cannot replay it. Oil and
 * gold are pieces that take no part in a move.
 *
 * Unlike a replay, a stored run holds no board: to resume or check it, every depth is dealt again.
 * So all code in descent/ that affects a run is frozen, and so is the light in game/fog.c.
 * Different numbers would need a second version of the record beside this one. Messages may change.
 * So may the planners, because the oracle only shows a route. */
#ifndef MAZEPLAY_ENGINE_DESCENT_H
#define MAZEPLAY_ENGINE_DESCENT_H

#include <mazeplay/engine/descent/boons.h>
#include <mazeplay/engine/descent/regions.h>
#include <mazeplay/engine/game.h>

enum { LIVES = 3, OFFERS = 3, MAX_OIL = 250, LOW_OIL = 20, MAX_TORCH_LEVEL = 5 };

typedef enum {
    PHASE_EXPLORING,
    PHASE_CHOOSING,  /* at the goal, choosing a boon */
    PHASE_LIFE_LOST, /* a life was just lost, and more remain */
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

/* A set of the bits below. It adds to the Events of the current game. */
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

/* The statistics of one depth. */
typedef struct {
    uint32_t steps, par;
    int gold, loot_left;
    int oil; /* left in the torch when the depth ended */
    int lives_lost, tools_used;
    DeathCause death; /* what took the last life that was lost here */
    bool rich, dark, cleared;
    BoonId boon; /* chosen at this depth's end, or NO_BOON */
} DepthStats;

/* Read any field; change it only through the functions below. */
typedef struct {
    uint64_t seed;
    int grade; /* from 1 */
    /* All actions so far, as the letters of the stored record. */
    Text actions;
    DepthPlan plans[DEPTHS];

    DescentPhase phase;
    int depth; /* from 1 */
    Game *game;
    int lives, oil;
    int gold;  /* not yet spent on lives */
    int flags; /* how often a flag was dropped or lifted */
    int oil_on_arriving;
    int uses[TOOLS];
    uint32_t taken, used; /* a bit for each boon that was ever taken, or used */
    BoonId offer[OFFERS];
    DepthStats stats[DEPTHS];

    int hood_steps, oracle_steps; /* the steps until the hood and the oracle wear off */
    int slipper_steps;            /* steps on visited cells with slippers; every third is free */
    bool ember_spent, amulet_spent;

    /* These collect what the actions caused, until the caller clears them. */
    DescentEvents events;
    char message[240];
} Descent;

/* The caller closes the descent, also after a failure. No function here takes an observer. Every
 * deal is small and has its own budget, and a server that stopped one would lose the run. */
bool descent_open(Descent *descent, uint64_t seed, int grade, Error *error);
void descent_close(Descent *descent);

typedef struct {
    enum {
        DESCENT_MOVE,
        DESCENT_FLAG,
        DESCENT_USE_TOOL,
        DESCENT_TAKE_BOON,
        DESCENT_RESPAWN, /* go on with the next life */
        DESCENT_RESTART, /* give up a life to begin the depth again */
        DESCENT_ABANDON  /* give up the whole run */
    } kind;
    Direction direction;
    int choice; /* the tool to use, or an index into the offer */
    bool rich;  /* after taking a boon, take the rich way down */
} DescentAction;

/* An action that is refused or fails changes nothing. Nor does a move into a wall. */
bool descent_act(Descent *descent, DescentAction action, Error *error);
/* Moves until the walk ends, a message appears, the oil is nearly gone or the next cell is in a
 * dead end that is known to be empty. */
bool descent_auto_walk(Descent *descent, AutoWalk *walk, Error *error);

/* Writes the seed, the grade and the actions. Actions only append to this text, so an earlier state
 * of a run is always a prefix of a later one. */
void descent_write(Text *text, const Descent *descent);
/* Opens the run that `text` describes and replays it. An illegal action is an error. The caller
 * closes the descent, also after a failure. */
bool descent_read(Descent *descent, const char *text, Error *error);
/* One action as its letters. The reader advances `*at`, and is false if they are not an action. */
void descent_action_write(Text *text, DescentAction action);
bool descent_action_read(const char **at, DescentAction *action);

/* The seed of the daily descent. `day` counts from 1970-01-01. */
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

/* Whether the player now has a choice between the safe way down and the rich one. */
static inline bool descent_forks(const Descent *descent) {
    return descent->phase == PHASE_CHOOSING && descent->plans[descent->depth].forks;
}

/* How many uses the player gains by taking this tool now. */
int descent_uses_offered(const Descent *descent, BoonId tool);
/* Whether the current depth certainly cannot be won any more without a tool. */
bool descent_is_unwinnable(Descent *descent);

/* The statistics of all depths so far, added up. */
DepthStats descent_totals(const Descent *descent);
int descent_score(const Descent *descent);

extern const PieceKind OIL_PIECE, GOLD_PIECE;

#endif
