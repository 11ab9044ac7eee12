/* Going to any point of a recorded run, without playing it all again for each step back. */
#ifndef MAZEPLAY_ENGINE_GAME_CHECKPOINT_H
#define MAZEPLAY_ENGINE_GAME_CHECKPOINT_H

#include <mazeplay/engine/game.h>

/* A game as it was a little earlier in its run; {0} is empty. */
typedef struct {
    Game *state; /* with no board, and a journal that is only a count */
} ReplayCheckpoint;

/* Brings the game to where the first `position` actions of `run` leave it. A game and its bookmark
 * are for one run. */
bool game_seek(Game *game, const Journal *run, size_t position, ReplayCheckpoint *bookmark,
               Error *error);
void checkpoint_free(ReplayCheckpoint *bookmark);

#endif
