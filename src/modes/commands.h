/* The commands that only move the player in a Game, for the modes to share. */
#ifndef MODES_COMMANDS_H
#define MODES_COMMANDS_H

#include <mazeplay/modes/session.h>

/* DO_MOVE, DO_RUN, DO_WALK_TO, DO_REDO, DO_UNDO or DO_FLAG. A run or a walk goes all the way at
 * once. */
bool apply_command(Game *game, Command command, Error *error);
/* What such a command did, if that needs saying. `held_before` is the Position's `held`. */
Sentence command_message(const Game *game, Command command, Events events, unsigned held_before);

#endif
