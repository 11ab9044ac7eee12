#ifndef ENGINE_DESCENT_ACTION_TEXT_H
#define ENGINE_DESCENT_ACTION_TEXT_H

#include <mazeplay/engine/descent.h>

void descent_action_write(Text *text, DescentAction action);
/* Takes one from `*at`. False if the letters there are none. */
bool descent_action_read(const char **at, DescentAction *action);

#endif
