/* What the two files of the composer share. */
#ifndef ENGINE_PUZZLE_COMPOSER_H
#define ENGINE_PUZZLE_COMPOSER_H

#include "builder.h"

typedef struct {
    uint8_t *cells;
    Pieces pieces;
    Solution best;
    uint32_t penalty;
    bool easy; /* the walker wins it */
} Candidate;

typedef struct {
    PuzzleBuilder builder;
    Rules rules; /* as asked; the board's have only the gems that are there so far */
    RuleId stages[RULE_COUNT];
    uint32_t stage, stage_count;
    int puzzle_rules, grade; /* how many of the rules are a puzzle's, and the strongest */
    Candidate accepted;      /* the best board so far, which can be won */
    uint8_t *walker_visits;  /* of the board that is being judged */
    bool simplify;           /* an earlier start grew too large to search */
    uint32_t scale;
    uint32_t budget,
        effort_at_start; /* what one start may take, and what had been spent before this one */
    const Observer *observer;
    Error *error;
} Composer;

static inline uint32_t shortfall(uint32_t wanted, uint32_t have) {
    return wanted > have ? wanted - have : 0;
}

/* The rules of a mix share the board, so each has less of it. */
int composer_strength(const Composer *composer, RuleId id);
/* How long a search may be now, to be comfortable once the pieces that are still to come have
 * multiplied it. */
uint32_t composer_search_target(const Composer *composer);
bool composer_revert(Composer *composer);
/* Keeps the board as it is now if it can be won, with at most these faults. Else takes it back. */
bool composer_evaluate(Composer *composer, uint32_t most_positions, uint32_t most_faults,
                       bool *kept);

#endif
