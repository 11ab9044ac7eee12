/* The calendar of daily games: calendar.c takes the input, and calendar_paint.c draws. */
#ifndef UI_SCREENS_CALENDAR_H
#define UI_SCREENS_CALENDAR_H

#include "screen.h"

enum { TABLES_KEY = 't' };

typedef struct {
    Mode mode;           /* whose results the days show */
    int64_t selected;    /* a day of `month`, and not after today */
    DailyMonth month[2]; /* of mazes, and of puzzles */
    int streak;
    bool has_tables; /* on a server */

    /* Where the last frame drew what can be clicked. An area with no rows was not drawn. */
    Rect days[MAX_MONTH_DAYS], cards[2], earlier, later;
} Calendar;

static inline const DailyMonth *calendar_month(const Calendar *calendar) {
    return &calendar->month[calendar->mode == MODE_PUZZLE];
}

static inline const Daily *calendar_selection(const Calendar *calendar, const DailyMonth *month) {
    return &month->days[calendar->selected - month->days->day];
}

/* A Painter whose context is a Calendar. */
void paint_calendar(Ui *ui, void *context);

#endif
