/* The fast paths among the planners. Each knows a few rules, and is tested against the general
 * search. */
#ifndef ENGINE_RULES_PLANNERS_H
#define ENGINE_RULES_PLANNERS_H

#include "rule.h"

#include <mazeplay/engine/rules/plan.h>

/* A stop is a key, a gem or a door. */
enum { MAX_STOPS = 2 * MAX_KEYS + MAX_GEMS };

/* Steps from one cell to each item, each door and the nearest goal, passing no door. */
typedef struct {
    uint32_t to_stop[MAX_STOPS], to_goal;
} StopDistances;

/* An entry for each open cell, in the order of the cells. Made on first use. NULL on failure. */
const StopDistances *item_table_distances(Board *board, const Observer *observer, Error *error);
/* The fewest steps that win from a cell with these distances and items, ignoring any hunter. */
uint32_t item_table_steps_left(const Board *board, const StopDistances *distances, unsigned held);
void item_table_free(ItemTable *table);
/* Its route ends at the next key or gem. */
Planner plan_items;

/* These two are Planners with a budget. Dealers use them too, with budgets of their own, so neither
 * may ever change which positions it wins from. Add a better planner beside them instead. */
bool plan_minotaur(Board *board, Position from, uint32_t max_nodes, const Observer *observer,
                   Solution *solution, Error *error);
/* It looks ahead `turns_per_cell` turns for each cell of the maze. */
bool plan_shifting(Board *board, Position from, uint32_t turns_per_cell, const Observer *observer,
                   Solution *solution, Error *error);

/* Fails if a search uses more memory than its observer allows. */
static inline bool check_search_memory(const Observer *observer, size_t bytes, const char *what,
                                       Error *error) {
    return !observer || !observer->max_bytes || bytes <= observer->max_bytes ||
           fail_as(ERROR_OVER_BUDGET, error, "%s takes more memory than a player gets here", what);
}

#endif
