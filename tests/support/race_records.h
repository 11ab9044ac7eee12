/* Builds race records for tests. */
#ifndef TESTS_RACE_RECORDS_H
#define TESTS_RACE_RECORDS_H

#include "check.h"

#include <mazeplay/engine/race/bot.h>
#include <mazeplay/engine/race/track.h>

Game *game_on(const Track *track, uint64_t seed);
/* A record with this board and no entrants. */
RaceRecord race_record_of(const char *code);
/* The entrant's first move is at `begin`, and the others follow `pace` ms apart. */
Entrant *add_entrant(RaceRecord *record, Racer racer, const char *moves, uint32_t begin,
                     uint32_t pace);
Racer person(const char *name, int64_t player);
/* Computes each entrant's result, and cuts each run to the actions that count. */
void fill_results(RaceRecord *record);

#endif
