/* The fast paths. Each knows a few rules, and is tested against the general search. */
#ifndef ENGINE_RULES_PLANNERS_H
#define ENGINE_RULES_PLANNERS_H

#include "rule.h"

#include <mazeplay/engine/rules/plan.h>

/* The best order of keys, doors and gems in a maze that stands still. */
enum { MAX_STOPS = 2 * MAX_KEYS + MAX_GEMS };

/* Steps from one cell to each item, each door and the nearest goal, passing no door. */
typedef struct {
    uint32_t to_stop[MAX_STOPS], to_goal;
} StopDistances;

/* One for each open cell, in their order, made once. NULL on failure. */
const StopDistances *item_table_distances(Board *board, const Observer *observer, Error *error);
uint32_t item_table_steps_left(const Board *board, const StopDistances *outlook, unsigned held);
void item_table_free(ItemTable *tour);
/* As far as the next item. */
Planner plan_items;

/* These two are Planners with a budget. Dealers use them too, each with a budget of its own, so
 * neither may ever change which positions it wins from. A better planner goes beside them. */
bool plan_minotaur(Board *board, Position from, uint32_t most_nodes, const Observer *observer,
                   Solution *solution, Error *error);
/* `patience` is the turns to look ahead, for each cell of the maze. */
bool plan_shifting(Board *board, Position from, uint32_t patience, const Observer *observer,
                   Solution *solution, Error *error);

/* Refuses a search that holds more than its observer allows. */
static inline bool check_search_memory(const Observer *observer, size_t bytes, const char *what,
                                       Error *error) {
    return !observer || !observer->max_bytes || bytes <= observer->max_bytes ||
           fail_as(ERROR_OVER_BUDGET, error, "%s takes more memory than a player gets here", what);
}

#endif
