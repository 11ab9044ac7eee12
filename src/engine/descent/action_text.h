/* The letters that stand for actions in a stored descent. */
#ifndef ENGINE_DESCENT_ACTION_TEXT_H
#define ENGINE_DESCENT_ACTION_TEXT_H

#include <mazeplay/engine/descent.h>

void descent_action_write(Text *text, DescentAction action);
/* Reads one action and advances `*at`. False if the letters there are not an action. */
bool descent_action_read(const char **at, DescentAction *action);

#endif
