/* A server's monthly ladder.
 *
 * It is summed when it is asked for, from each day's three tables and from `race_days`, which has
 * each player's best race of the day. So it does not need the races and descents themselves, of
 * which a server keeps only the latest. */
#ifndef MAZEPLAY_STORE_LADDER_H
#define MAZEPLAY_STORE_LADDER_H

#include <mazeplay/store/scores.h>

/* modes/scores/ladder.c puts the rule into words. */
enum { LADDER_FINISH_POINTS = 10, LADDER_BONUS_POINTS = 10 };

typedef struct {
    int place; /* equal points share one */
    int daily_points, race_points;
    int days; /* on which the player has a result */
    char name[NAME_SIZE];
    bool mine;
} LadderRow;

typedef struct {
    LadderRow
        rows[TABLE_ROWS + 1]; /* the best first, and then the player's own if not among them */
    int count;
} Ladder;

/* The ladder of the month that `day` is in. */
bool store_ladder(Store *store, int64_t day, Ladder *ladder, Error *error);
/* The first day on which anyone has a result, or today. */
int64_t store_first_ranked_day(Store *store);

#endif
