/* Dates of the Gregorian calendar. A day is a number, counted from 1970-01-01, and has no time
 * zone: store/clock.h says which day it is. */
#ifndef MAZEPLAY_BASE_DATE_H
#define MAZEPLAY_BASE_DATE_H

#include <mazeplay/base.h>

typedef struct {
    int year, month, day; /* the last two count from 1 */
} Date;

int days_in_month(Date date);
/* A day before 1970 gives 1970-01-01. */
Date date_of_day(int64_t day);
int64_t day_of_date(Date date);
/* Whether the calendar has this date, in a year from 1970 to 9999. */
bool date_exists(Date date);
/* The same day of the month that many months on, or that month's last. */
int64_t add_months(int64_t day, int months);
/* 0 for Monday. */
int weekday_of(int64_t day);

typedef struct {
    char text[36];
} DateText;
/* As YYYY-MM-DD, which is the only form that day_parse takes. */
DateText day_write(int64_t day);
bool day_parse(const char *text, int64_t *day, Error *error);

extern const char *const MONTH_NAMES[12], *const WEEKDAY_NAMES[7];

#endif
