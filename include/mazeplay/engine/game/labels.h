/* Short labels for a game, which screens, sentences and GIFs share. */
#ifndef MAZEPLAY_ENGINE_GAME_LABELS_H
#define MAZEPLAY_ENGINE_GAME_LABELS_H

#include <mazeplay/engine/rules/draft.h>

typedef struct {
    char text[24];
} Label;

/* "1:05", or with tenths "1:05.3". */
Label time_label(uint32_t ms, bool tenths);

/* The game's code. If that is longer than `room`, the name of its drawn maze, which can be played
 * on this machine too. */
const char *code_to_show(const Board *board, int room, ShortCode *name);

#endif
