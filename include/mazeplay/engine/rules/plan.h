/* Planners find a shortest way to win from a position, which gives hints and par. A planner that
 * has a budget answers GAVE_UP past it, which means that it does not know.
 *
 * There is one general search, and there are fast paths for the common rules. tests/unit/planners.c
 * checks each against brute force.
 *
 *   Rules                      Planner                                           Budget
 *   none, fog, clock, floors   the bfs solver
 *   keys, gems                 plan_items.c: a table by stop and items held
 *   minotaur                   plan_minotaur.c: A*, guided by that table         positions
 *   shifting walls             plan_shifting.c: the earliest turn at each cell   turns
 *   any other                  search.c: breadth first, cut down by pruning.c    positions */
#ifndef MAZEPLAY_ENGINE_RULES_PLAN_H
#define MAZEPLAY_ENGINE_RULES_PLAN_H

#include <mazeplay/engine/rules.h>

/* Takes a zeroed solution, whose route the caller frees, also after a failure. The walls must be
 * those of the position's turn, and are so again afterwards. */
typedef bool Planner(Board *board, Position from, const Observer *observer, Solution *solution,
                     Error *error);

/* Uses the fast path for these rules, or else the general search. The route may end early, at the
 * next key or gem. */
Planner board_plan;
/* Joins one such route to the next, up to the win. */
Planner board_plan_to_win;
/* The general search: breadth-first over board_move, and so right for any mix of rules. */
Planner board_search;
/* The same with a smaller budget. */
bool board_search_limited(Board *board, Position from, uint32_t max_positions,
                          const Observer *observer, Solution *solution, Error *error);
/* A search of this many positions ends before the next key press, and fits a server's limits. */
enum { QUICK_SEARCH_POSITIONS = 100000 };

/* A search counts its effort in positions. Flooding this many cells takes as long as one. */
enum { CELLS_PER_POSITION = 6 };

/* Fills in `best` and `par`, unless that has been done. A search that gives up leaves `par`. */
bool board_find_best(Board *board, const Observer *observer, Error *error);

#endif
