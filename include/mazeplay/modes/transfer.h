/* The words that tell a hosted player how to take their progress home. */
#ifndef MAZEPLAY_MODES_TRANSFER_H
#define MAZEPLAY_MODES_TRANSFER_H

#include <mazeplay/modes/player.h>
#include <mazeplay/modes/texts.h>

#define TRANSFER_TITLE "Take progress home"
#define TRANSFER_NOTE "Copy your progress to your own computer."

/* The command that reaches this server, such as "ssh -t -p 2222 192.0.2.1". */
Sentence connect_command(bool with_terminal);
/* Appends paragraphs, and each command on a line of its own after `mark`. */
void transfer_describe(const PlayerContext *player, const char *mark, Text *text);

#endif
