/* The fast paths. Each knows a few rules, and is tested against the general search. */
#ifndef RULES_PLANNERS_H
#define RULES_PLANNERS_H

#include "rule.h"

#include <mazeplay/engine/rules/plan.h>

/* The best order of keys, doors and gems in a maze that stands still. */
enum { MAX_STOPS = 2 * MAX_KEYS + MAX_GEMS };

/* Steps from one cell to each item, each door and the nearest goal, passing no door. */
typedef struct {
    uint32_t to_stop[MAX_STOPS], to_goal;
} Outlook;

/* One for each open cell, in their order, made once. NULL on failure. */
const Outlook *tour_outlooks(Board *board, const Observer *observer, Error *error);
uint32_t tour_steps_left(const Board *board, const Outlook *outlook, unsigned held);
void tour_free(Tour *tour);
/* As far as the next item. */
Planner plan_tour;

/* These two are Planners with a budget. Dealers use them too, each with a budget of its own, so
 * neither may ever change which positions it wins from. A better planner goes beside them. */
bool plan_hunt(Board *board, Position from, uint32_t most_nodes, const Observer *observer,
               Solution *solution, Error *error);
/* `patience` is the turns to look ahead, for each cell of the maze. */
bool plan_spread(Board *board, Position from, uint32_t patience, const Observer *observer,
                 Solution *solution, Error *error);

/* Refuses a search that holds more than its observer allows. */
static inline bool search_fits(const Observer *observer, size_t bytes, const char *what,
                               Error *error) {
    return !observer || !observer->most_bytes || bytes <= observer->most_bytes ||
           fail_as(ERROR_OVER_BUDGET, error, "%s takes more memory than a player gets here", what);
}

#endif
