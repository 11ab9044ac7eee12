/* Races made by hand. */
#ifndef TESTS_RACE_RECORDS_H
#define TESTS_RACE_RECORDS_H

#include "check.h"

#include <mazeplay/engine/race/bot.h>
#include <mazeplay/engine/race/track.h>

Game *game_on(const Track *track, uint64_t seed);
/* With a board and nobody on it. */
RaceRecord race_record_of(const char *code);
/* Its first move is at `begin`, and the others follow `pace` ms apart. */
Entrant *add_entrant(RaceRecord *record, Racer racer, const char *moves, uint32_t begin,
                     uint32_t pace);
Racer person(const char *name, int64_t player);
/* Fills in each finish, and cuts each run to what counts. */
void fill_results(RaceRecord *record);

#endif
