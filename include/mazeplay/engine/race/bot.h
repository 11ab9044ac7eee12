/* Computer racers, which see and move about as a person does.
 *
 * A bot runs its whole race beforehand, and the process that starts a race posts the bots' moves
 * with the board. So a bot is played back like a recorded run, costs nothing during the race, and
 * can be changed without invalidating a stored race. */
#ifndef MAZEPLAY_ENGINE_RACE_BOT_H
#define MAZEPLAY_ENGINE_RACE_BOT_H

#include <mazeplay/engine/race.h>

/* `number` counts from 0 and selects the bot's name. */
Racer bot_racer(int number, BotStrength strength);
/* Computes a bot's whole run. `game` must be at its start, and is restarted afterwards. A bot may
 * get lost, and then its run ends before the goal. The caller frees the run. */
bool bot_run(Game *game, BotStrength strength, uint64_t seed, const Observer *observer,
             Journal *run, Error *error);

#endif
