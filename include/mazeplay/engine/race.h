/* A race in progress: a Game for each entrant of a RaceRecord, the standings and the results. A
 * racer's slot is its index among the entrants. This module uses no terminal, clock or disk. Times
 * are milliseconds since the start of the race. */
#ifndef MAZEPLAY_ENGINE_RACE_H
#define MAZEPLAY_ENGINE_RACE_H

#include <mazeplay/engine/race/record.h>

typedef struct {
    Game *game;
    size_t played;       /* how many actions of the entrant's run have been applied */
    int place;           /* from 1 */
    uint32_t steps_left; /* an estimate; see distance_table.h */
    char letter;         /* stands for the racer on the screen; unique within the race */
} Runner;

typedef struct DistanceTable DistanceTable;

/* Read any field; change it only through the functions below. */
typedef struct {
    const RaceRecord *record; /* its runs may grow while the race is open */
    Runner runners[RACE_SLOTS];
    DistanceTable *distances;
} Race;

/* Fails if the board has no route, or a par that is unknown or too long. */
bool race_allows(const Board *board, Error *error);
/* A new game on the record's board, with its clock running. It shares tables with `share_with`,
 * which may be NULL, because a server has no memory for a minotaur's table in each
 * racer's game. */
Game *race_game(const RaceRecord *record, const Game *share_with, const Observer *observer,
                Error *error);
/* The caller closes the race, also after a failure. */
bool race_open(Race *race, const RaceRecord *record, const Observer *observer, Error *error);
void race_close(Race *race);

/* Applies every racer's actions up to `time`, and skips those that the rules do not allow. If a
 * racer finishes, the places are updated at once. */
bool race_advance(Race *race, uint32_t time, Error *error);
void race_rewind(Race *race);
/* Updates every runner's `place` and `steps_left`. */
bool race_rank(Race *race, Error *error);
/* The slot of the racer who holds `place`. */
int race_slot_in_place(const Race *race, int place);

bool runner_has_finished(const Race *race, int slot);
uint32_t runner_time(const Race *race, int slot);
/* The time at which the race ends at the latest. Each finish may make it earlier. */
uint32_t race_deadline(const Race *race);
uint32_t race_time_limit(const Board *board);

/* Plays all runs, including the rest of those of bots and recordings, up to the deadline, and fills
 * in each racer's result. Each runner's `played` is then the number of actions that count. */
bool race_compute_results(Race *race, Finish finishes[RACE_SLOTS], Error *error);
/* Replays a finished race from the start. Fails unless the moves give the recorded results. */
bool race_verify(Race *race, Error *error);

#endif
