/* What the files of a game share. */
#ifndef ENGINE_GAME_INTERNAL_H
#define ENGINE_GAME_INTERNAL_H

#include <mazeplay/engine/game.h>

/* game_make, for a board whose par was written down. Unless that is `trusted`, it stands only if
 * the search gives up. */
Game *game_with_par(Draft *draft, uint32_t par, bool trusted, const Observer *observer,
                    Error *error);

/* At the start, the plan is the route of par if the board has that. */
void plan_from_best(Game *game);
/* Keeps the plan in step with a move that the player made or took back. */
void plan_follow(Game *game, Direction direction, bool undoing);

/* Under fog, sets or clears NOTE_IN_SIGHT along the corridors from the player, or in the light of
 * a torch. */
void fog_update(Game *game, bool looking);
/* Makes a cell known as it is now. */
void fog_remember(Game *game, Cell cell);
/* The next cell along a line of sight, or NO_CELL. */
Cell sight_step(const Game *game, Cell cell, Direction direction);

#endif
