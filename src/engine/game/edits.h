/* What edits.c offers to editor_board.c. */
#ifndef ENGINE_GAME_EDITS_H
#define ENGINE_GAME_EDITS_H

#include <mazeplay/engine/game/editor_board.h>

/* Refuses a size that is too large for the editor. */
bool editor_board_check_size(const EditorBoard *editor, Place size, Error *error);
/* Changes only the draft, not the history. After a failure the draft may be half changed. */
bool editor_board_apply(EditorBoard *editor, Edit edit, Error *error);

#endif
