/* The best way to win from a position. A route that a planner gives is a shortest one. A planner
 * has a budget, and past it answers GAVE_UP: it does not know. */
#ifndef MAZEPLAY_ENGINE_RULES_PLAN_H
#define MAZEPLAY_ENGINE_RULES_PLAN_H

#include <mazeplay/engine/rules.h>

/* Takes a zeroed solution, whose route the caller frees, also after a failure. The walls must be
 * those of the position's turn, and are so again afterwards. */
typedef bool Planner(Board *board, Position from, const Observer *observer, Solution *solution,
                     Error *error);

/* By the fast path for these rules, or else by the general search. The route may end early, at the
 * next thing to pick up. */
Planner board_plan;
/* The general search: breadth-first over board_move, and so right for any mix of rules. */
Planner board_search;
/* The same with a smaller budget. */
bool board_search_limited(Board *board, Position from, uint32_t most_positions,
                          const Observer *observer, Solution *solution, Error *error);
/* A search of this many is over before the next key, and within what a server allows. */
enum { QUICK_SEARCH_POSITIONS = 100000 };

/* A search counts its effort in positions. Flooding this many cells takes as long as one. */
enum { CELLS_PER_POSITION = 6 };

/* Fills in `best` and `par`, unless that has been done. A search that gives up leaves `par`. */
bool board_find_best(Board *board, const Observer *observer, Error *error);

#endif
