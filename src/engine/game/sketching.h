/* What the two files of a sketch share. */
#ifndef GAME_SKETCHING_H
#define GAME_SKETCHING_H

#include <mazeplay/engine/game/sketch.h>

bool sketch_has_room(const Sketch *sketch, Place size, Error *error);
/* Changes the draft alone, and may leave it half changed after a failure. */
bool sketch_apply(Sketch *sketch, Edit edit, Error *error);

#endif
