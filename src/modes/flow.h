/* What the files of a match share. */
#ifndef MATCH_FLOW_H
#define MATCH_FLOW_H

#include <mazeplay/modes/progress.h>
#include <mazeplay/store/clock.h>

static inline Level level_of_the_day(Mode mode, int64_t day) {
    return (mode == MODE_PUZZLE ? level_puzzle : level_daily)(day);
}

/* A row of a shared table, such as " 3. ada". Past the places that are counted it has no number. */
static inline Sentence placed_name(int place, const char *name) {
    Sentence placed;
    if (place > PLACES_COUNTED) PRINT(placed.text, "... %s", name);
    else PRINT(placed.text, "%2d. %s", place, name);
    return placed;
}

/* Starts `match->game`, and saves it. False if it could not even be queued for that. */
bool match_begin(Match *match);
/* Enters the score of a win, and fills in the result. */
void match_conclude(Match *match);

/* A run or a walk goes all the way at once. */
bool order_obey(Game *game, Order order, Error *error);
Sentence order_news(const Game *game, Order order, Events events, unsigned held_before);

void rival_from(Match *match, const Journal *journal);
void rival_from_best(Match *match);
/* The player has come to a cell. */
void rival_compare(Match *match);

/* In a narrow window a table has each name on a line of its own, above its figures. */
static inline bool stacks_names(int window) {
    return window && window < 60;
}

#define NO_PAR_WORDS "Par is unknown here, so any win earns one star."

#endif
