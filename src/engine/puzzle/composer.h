/* The state of composing a puzzle, which compose.c and evaluate.c share. */
#ifndef ENGINE_PUZZLE_COMPOSER_H
#define ENGINE_PUZZLE_COMPOSER_H

#include "builder.h"

/* A board that can be won, saved so that a change can be reverted. */
typedef struct {
    uint8_t *cells;
    Pieces pieces;
    Solution best;
    uint32_t penalty; /* 0 if it is all that was asked for */
    bool easy;        /* the walker wins it */
} Candidate;

typedef struct {
    PuzzleBuilder builder;
    Rules rules; /* as asked; the board's own rules count only the gems placed so far */
    RuleId stages[RULE_COUNT]; /* the rules, in the order in which they are brought in */
    uint32_t stage, stage_count;
    int puzzle_rules, grade;  /* how many puzzle rules are on, and their highest strength */
    Candidate accepted;       /* the board after the last change that was kept */
    uint8_t *walker_visits;   /* of the board that is being evaluated */
    bool simplify;            /* an earlier attempt grew too large to search, so aim lower */
    uint32_t scale;           /* multiplies the budgets for a large maze */
    uint32_t budget;          /* the effort for one attempt */
    uint32_t effort_at_start; /* of this attempt */
    const Observer *observer;
    Error *error;
} Composer;

static inline uint32_t shortfall(uint32_t wanted, uint32_t have) {
    return wanted > have ? wanted - have : 0;
}

/* The strength to compose a rule with. It is lower if several puzzle rules share the board. */
int composer_strength(const Composer *composer, RuleId id);
/* How many positions a search should take at this stage, so that it is still quick once the pieces
 * to come have multiplied it. */
uint32_t composer_search_target(const Composer *composer);
/* Restores the board to `accepted`. */
bool composer_revert(Composer *composer);
/* Accepts the board if it can be won with at most this penalty, and else reverts it. */
bool composer_evaluate(Composer *composer, uint32_t max_positions, uint32_t max_penalty,
                       bool *accepted);

#endif
