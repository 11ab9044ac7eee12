/* What the general search can leave out with no loss of a best route. Puzzles are composed by how
 * much it searches, so this can never change. */
#ifndef ENGINE_RULES_PRUNING_H
#define ENGINE_RULES_PRUNING_H

#include "rule.h"

typedef struct {
    uint8_t *exits; /* per cell: those that are worth taking. NULL for all */
    /* A bit for each crack whose hole can end a slide. Any other hole only takes moves away. */
    uint32_t slide_holes;
    Cell *queue;
    uint32_t *flooded, floods; /* per cell: the last flood that reached it */
    uint32_t effort;           /* the cells of all floods */
} Pruning;

/* For a search from `player`. The caller frees it, also after a failure. */
bool pruning_init(Pruning *pruning, const Board *board, Cell player, Error *error);
/* Whether holes alone now part the player from the goals, or from a gem. */
bool is_cut_off(Pruning *pruning, const Board *board, const Position *position);
void pruning_free(Pruning *pruning);

#endif
