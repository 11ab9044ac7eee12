/* Seeking in a recorded run. A checkpoint saves playing the whole run again for each step back. */
#ifndef MAZEPLAY_ENGINE_GAME_CHECKPOINT_H
#define MAZEPLAY_ENGINE_GAME_CHECKPOINT_H

#include <mazeplay/engine/game.h>

/* A copy of the game from a little earlier in its run; {0} is empty. */
typedef struct {
    Game *state; /* it has no board, and of the journal only the count */
} ReplayCheckpoint;

/* Brings the game to the state after the first `position` actions of `run`. Always pass the same
 * run with one game and checkpoint. */
bool game_seek(Game *game, const Journal *run, size_t position, ReplayCheckpoint *checkpoint,
               Error *error);
void checkpoint_free(ReplayCheckpoint *checkpoint);

#endif
