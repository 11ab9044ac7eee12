/* What the general search can skip without losing a best route. The composing of puzzles depends on
 * how much it searches, so this is frozen. */
#ifndef ENGINE_RULES_PRUNING_H
#define ENGINE_RULES_PRUNING_H

#include "rule.h"

typedef struct {
    uint8_t *exits; /* per cell: the exits that are worth taking; NULL means all */
    /* A bit for each crack whose hole can end a slide, and so can help. Any other hole only takes
     * moves away. */
    uint32_t slide_holes;
    Cell *queue;
    uint32_t *flooded, floods; /* per cell, the number of the last flood that reached it */
    uint32_t effort;           /* the cells that all floods have visited */
} Pruning;

/* Prepares for a search from `player`. The caller frees it, also after a failure. */
bool pruning_init(Pruning *pruning, const Board *board, Cell player, Error *error);
/* Whether holes now cut the player off from every goal, or from a gem. */
bool is_cut_off(Pruning *pruning, const Board *board, const Position *position);
void pruning_free(Pruning *pruning);

#endif
