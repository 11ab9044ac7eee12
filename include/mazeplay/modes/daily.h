/* The daily maze and puzzle as every front end shows them: streaks, results and the calendar.
 * store/dailies.h says what is kept of them. */
#ifndef MAZEPLAY_MODES_DAILY_H
#define MAZEPLAY_MODES_DAILY_H

#include <mazeplay/base/date.h>
#include <mazeplay/modes/session.h>
#include <mazeplay/store/dailies.h>

/* Day 0 stands for today in a StartRequest, so the games begin with the month after it. */
enum { FIRST_DAILY_DAY = 31 };
/* Refuses a day that has no game, or none yet. */
bool daily_check_day(int64_t day, Error *error);

Level level_of_the_day(Mode mode, int64_t day);
/* If that day's game cannot be dealt, a board of its size is taken to be it. */
bool has_walls_of_daily(PlayerContext *player, const Board *board, Mode mode, int64_t day);
StartRequest daily_request(Mode mode, int64_t day);
/* "maze" or "puzzle". */
const char *daily_noun(Mode mode);

/* One day's maze or puzzle, and what the player has done with it. */
typedef struct {
    Mode mode;
    int64_t day;
    DailyRecord record;
} Daily;
Daily daily_load(Store *store, Mode mode, int64_t day);

enum { MAX_MONTH_DAYS = 31 };
typedef struct {
    Daily days[MAX_MONTH_DAYS]; /* from the first of the month */
    int count;                  /* of those that have begun */
    int solved;
} DailyMonth;
/* Loads the month that `day` is in. */
void daily_month_load(Store *store, Mode mode, int64_t day, DailyMonth *month);
#define CALENDAR_NOTE "Your past results, and the days that you missed."

/* The streak that ends on that day. Today's holds while the game is still to be played. */
int daily_streak(Store *store, const Daily *daily);

/* "solved", "solved later", "not played" and so on. */
const char *daily_state(const Daily *daily);
/* "52/48 steps in 0:41.5 with hints", of a day that is solved. */
Sentence daily_figures(const DailyRecord *record);
/* The state, with any stars and figures, for listening to. */
Sentence daily_in_words(const Daily *daily);
/* What a menu says of today's game. */
Sentence daily_note(const Daily *daily);
/* "Friday 1 January", and "January 2027". */
DateText day_in_words(int64_t day);
DateText month_in_words(int64_t day);

/* Which characters a line may have. */
typedef enum { LINE_IN_WORDS, LINE_IN_ASCII, LINE_IN_UNICODE } LineStyle;
/* The sign for a mark of engine/game/marks.h. */
Label mark_sign(char mark, LineStyle style);
/* The day's result, to paste to friends. Empty if the day is not solved. */
Sentence daily_result_line(Store *store, const Daily *daily, LineStyle style);

/* When the next day begins, and by whose clock. */
Sentence next_day_text(const PlayerContext *player);

#endif
