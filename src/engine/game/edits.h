/* What the two files of a sketch share. */
#ifndef ENGINE_GAME_EDITS_H
#define ENGINE_GAME_EDITS_H

#include <mazeplay/engine/game/editor_board.h>

bool editor_board_check_size(const EditorBoard *sketch, Place size, Error *error);
/* Changes the draft alone, and may leave it half changed after a failure. */
bool editor_board_apply(EditorBoard *sketch, Edit edit, Error *error);

#endif
