/* The inside of a board: dealing it, its moving parts, and the planners behind hints and par. */
#ifndef GAME_BOARD_H
#define GAME_BOARD_H

#include <mazeplay/game.h>

/* Puts the pieces into board->maze, by that maze alone, and proves that it can be won. */
bool board_deal(Board *board, const Observer *observer, Error *error);
/* About how many times dealing and finding par go over the whole maze. */
int deal_sweeps(const Rules *rules);
void board_free(Board *board);
Position board_start(const Board *board);
bool rules_fit(const Rules *rules, uint32_t cells, bool loops, Error *error);

/* Shifting walls. They depend on the turn alone, so a planner can look ahead and come back. */
bool shift_init(Board *board, Random *random, Error *error);
bool shift_to_turn(Board *board, uint32_t turn, Error *error);
/* To an earlier turn, which cannot fail. */
void shift_back_to(Board *board, uint32_t turn);
void shift_free(Shift *shift);

/* The best order of keys, doors and gems in a maze that stands still. */
enum { MAX_STOPS = 2 * MAX_KEYS + MAX_GEMS };

/* Steps from one cell to each item, each door and the nearest goal, passing no door. */
typedef struct {
    uint32_t to_stop[MAX_STOPS], to_goal;
} Outlook;

bool tour_init(Board *board, const Observer *observer, Error *error);
bool tour_outlook(const Board *board, Cell from, const Observer *observer, Outlook *outlook,
                  Error *error);
uint32_t tour_steps_left(const Board *board, const Outlook *outlook, unsigned held);
void tour_free(Tour *tour);

bool chase_init(Board *board, const Observer *observer, Error *error);
Cell chase_step(const Board *board, Cell minotaur, Cell player);
void chase_free(Chase *chase);

/* Each planner adds the best moves from a position to an empty route, and leaves it empty if there
 * is no way to win. plan_tour goes as far as the next item. */
bool plan_tour(const Board *board, Position from, const Observer *observer, Route *route,
               Error *error);
bool plan_chase(const Board *board, Position from, const Observer *observer, Route *route,
                Error *error);
bool plan_shift(Board *board, Position from, const Observer *observer, Route *route, Error *error);
bool board_plan(Board *board, Position from, const Observer *observer, Route *route, Error *error);

/* Keeps the plan in step with a move that the player made or took back. */
void plan_follow(Game *game, Direction direction, bool undoing);

/* Under fog, sets or clears NOTE_IN_SIGHT along the corridors from the player. */
void fog_update(Game *game, bool looking);
/* The next cell along a line of sight, or NO_CELL. */
Cell sight_step(const Game *game, Cell cell, Direction direction);

#endif
