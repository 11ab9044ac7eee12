/* A race as it is run: a game for each entrant of a card, the standings, and the result. Nothing in
 * this module touches a terminal, a clock or a disk. Times are milliseconds from the start. */
#ifndef MAZEPLAY_ENGINE_RACE_H
#define MAZEPLAY_ENGINE_RACE_H

#include <mazeplay/engine/race/record.h>

typedef struct {
    Game *game;
    size_t played;       /* of the entrant's run */
    int place;           /* from 1 */
    uint32_t steps_left; /* steps, by the walls and the things still to be taken */
    char letter;         /* no two are alike */
} Runner;

typedef struct DistanceTable DistanceTable;

/* Read any field; change it only through the functions below. */
typedef struct {
    const RaceRecord *record; /* its runs may grow meanwhile */
    Runner runners[RACE_SLOTS];
    DistanceTable *distances;
} Race;

/* Refuses a board with no route, or too long a one. */
bool race_allows(const Board *board, Error *error);
/* The card's board at the start of the race, with its clock running. `twin` is as for
 * game_from_recording_shared: a server has no memory for a minotaur's table in each racer's game.
 */
Game *race_game(const RaceRecord *record, const Game *twin, const Observer *observer, Error *error);
/* The caller closes the race, also after a failure. */
bool race_open(Race *race, const RaceRecord *record, const Observer *observer, Error *error);
void race_close(Race *race);

/* Plays every run up to that time. An action that the rules
 * do not allow is passed over. Whoever finishes has their place at once. */
bool race_advance(Race *race, uint32_t time, Error *error);
void race_rewind(Race *race);
/* Brings the other places, and `to_go`, up to date. */
bool race_rank(Race *race, Error *error);
/* The seat that has a place. */
int race_slot_in_place(const Race *race, int place);

bool runner_has_finished(const Race *race, int slot);
uint32_t runner_time(const Race *race, int slot);
/* When the race ends at the latest. Each finish may bring that forward. */
uint32_t race_deadline(const Race *race);
uint32_t race_time_limit(const Board *board);

/* Lets bots and recorded runs go on to the deadline, and gives everyone's finish. Each runner's
 * `played` is then the part of the run that counts. */
bool race_compute_results(Race *race, Finish finishes[RACE_SLOTS], Error *error);
/* Plays a finished card again from the start. Fails unless the moves bear its finishes out. */
bool race_verify(Race *race, Error *error);

#endif
