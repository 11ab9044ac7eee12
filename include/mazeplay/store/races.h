/* Finished races, and the ratings that come of them. */
#ifndef MAZEPLAY_STORE_RACES_H
#define MAZEPLAY_STORE_RACES_H

#include <mazeplay/engine/race/record.h>
#include <mazeplay/store/scores.h>

/* 0 at home, and for a guest. */
int64_t store_player(const Store *store);

/* Of a race that has been checked. Each of its racers may hand it in, and it counts once. One with
 * only guests is not kept. */
void store_save_race(Store *store, const RaceRecord *record);

typedef struct {
    int place, rating, races, wins;
    char name[NAME_SIZE]; /* empty at home */
    bool mine;
} Rating;
/* The player's own; with no race yet, the first rating and no place. */
Rating store_rating(Store *store);
/* The best first, and then the player's own if that is not among them. Returns how many. */
int store_ratings(Store *store, Rating ratings[TABLE_ROWS + 1]);

typedef struct {
    int64_t id, finished; /* in Unix seconds */
    char title[48], winner[NAME_SIZE];
    int racers;
    int place; /* the player's; 0 for a race of others */
} PastRace;
/* The player's own and the open ones that can be watched, the latest first. Returns how many. */
int store_past_races(Store *store, PastRace *races, int most);
/* The caller frees the card, also after a failure. */
bool store_race(Store *store, int64_t id, RaceRecord *record, Error *error);

/* An open race that a person finished at a hand's pace, in a maze which none of the people in
 * `field` has raced in, and which has none of these marks. False if there is none. */
bool store_race_to_rerun(Store *store, const RaceRecord *field, const int64_t *marks,
                         size_t mark_count, int64_t *id);

#endif
