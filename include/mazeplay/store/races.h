/* Finished races and the players' ratings. */
#ifndef MAZEPLAY_STORE_RACES_H
#define MAZEPLAY_STORE_RACES_H

#include <mazeplay/engine/race/record.h>
#include <mazeplay/store/scores.h>

/* The player's id; 0 on their own machine, and for a guest. */
int64_t store_player(const Store *store);

/* The caller has verified the race. Each of its racers may save it, and it counts only once. A race
 * with only guests is not saved. */
void store_save_race(Store *store, const RaceRecord *record);

typedef struct {
    int place, rating, races, wins;
    char name[NAME_SIZE]; /* empty on a player's own machine */
    bool mine;
} Rating;
/* The player's own rating. Before the first race it is INITIAL_RATING, with a place of 0. */
Rating store_rating(Store *store);
/* Lists the best first, and then the player's own if it is not among them. Returns how many. */
int store_ratings(Store *store, Rating ratings[TABLE_ROWS + 1]);
/* Whether an import has added a server's races to the player's own rating and totals. */
bool store_has_imported_races(Store *store);

typedef struct {
    int64_t id, finished; /* in Unix seconds */
    char title[48], winner[NAME_SIZE];
    int racers;
    bool took_part;
    int place; /* the player's; 0 unless the player reached the goal */
} PastRace;
/* Lists the player's own races and public ones, if they can be watched, the latest first. Returns
 * how many. */
int store_past_races(Store *store, PastRace *races, int max);
/* The caller frees the record, also after a failure. */
bool store_race(Store *store, int64_t id, RaceRecord *record, Error *error);

/* Finds a public race to use for recorded opponents. A person must have finished it without
 * rushing, no player in `field` may have raced on its board, and its board's hash must not be in
 * `excluded`. False if there is none. */
bool store_race_to_rerun(Store *store, const RaceRecord *field, const int64_t *excluded,
                         size_t excluded_count, int64_t *id);

#endif
