/* Racers that are programs, with a person's pace and sight. */
#ifndef MAZEPLAY_ENGINE_RACE_BOT_H
#define MAZEPLAY_ENGINE_RACE_BOT_H

#include <mazeplay/engine/race.h>

/* `number` counts from 0, and picks its name. */
Racer bot_racer(int number, BotStrength strength);
/* Runs the whole race beforehand, on a game that is at its start and is so again afterwards. A bot
 * may get lost, and then its run ends short of the goal. The caller frees the run. */
bool bot_run(Game *game, BotStrength strength, uint64_t seed, const Observer *observer,
             Journal *run, Error *error);

#endif
