/* What a player has done with each day's maze and puzzle.
 *
 * A day has one result, which is the first win that reaches the database. Until then its attempt is
 * kept here as well as among the saved games, so that deleting the saved game does not give a fresh
 * start. The stored attempt only grows: a save with fewer actions is ignored, and a process that
 * finds more actions here than it has must catch up. */
#ifndef MAZEPLAY_STORE_DAILIES_H
#define MAZEPLAY_STORE_DAILIES_H

#include <mazeplay/store/scores.h>

/* What an attempt is worth. The database and spool files hold these numbers. */
typedef enum {
    DAILY_COUNTS,    /* the first attempt: it enters the tables and the streak */
    DAILY_PREVIEWED, /* the maze was played before, as by its code: it enters only the streak */
    DAILY_LATE,      /* its day is over: it is the day's result, and enters neither */
    DAILY_PRACTICE,  /* the day has its result already */
} DailyStanding;

/* How each tenth of a run went; engine/game/marks.h has the characters. */
typedef struct {
    char text[16];
} DailyMarks;

typedef struct {
    bool solved;
    bool previewed;
    size_t actions; /* of the unfinished attempt */

    /* Of the result, if the day is solved. */
    DailyStanding standing;
    int64_t game_id; /* of the saved game that it was */
    int stars;
    uint32_t steps, undone, par, time;
    bool hinted, by_program;
    DailyMarks marks; /* empty if a release before 3.0 stored it */
} DailyRecord;

/* These two include writes that are still queued. */
DailyRecord store_daily(Store *store, Mode mode, const char *date);
/* Puts `game`, which must be that day's, where the stored attempt stands. */
bool store_load_daily_attempt(Store *store, const ModeInfo *mode_info, Game *game, Error *error);

void store_save_daily_attempt(Store *store, const ModeInfo *mode_info, const Game *game);
void store_mark_previewed(Store *store, Mode mode, const char *date);
/* store_finish for a daily game. Only a first win of the day that is DAILY_COUNTS becomes a score.
 */
void store_finish_daily(Store *store, int64_t id, const ModeInfo *mode_info, Game *game,
                        DailyStanding standing, DailyMarks marks);

/* How many days in a row, counting back from `day`, were solved in time. */
int store_streak(Store *store, Mode mode, int64_t day);

#endif
