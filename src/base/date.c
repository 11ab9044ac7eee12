#include <mazeplay/base/date.h>

#include <stdlib.h>

enum { FIRST_YEAR = 1970, LAST_YEAR = 9999 };

const char *const MONTH_NAMES[12] = {"January",   "February", "March",    "April",
                                     "May",       "June",     "July",     "August",
                                     "September", "October",  "November", "December"};
const char *const WEEKDAY_NAMES[7] = {"Monday", "Tuesday",  "Wednesday", "Thursday",
                                      "Friday", "Saturday", "Sunday"};

static int leap_years_through(int year) {
    return year / 4 - year / 100 + year / 400;
}

int days_in_month(Date date) {
    const int leap_day = leap_years_through(date.year) - leap_years_through(date.year - 1);
    return date.month == 2 ? 28 + leap_day : 30 + (date.month + date.month / 8) % 2;
}

int64_t day_of_date(Date date) {
    int64_t day = (int64_t)365 * (date.year - FIRST_YEAR) + leap_years_through(date.year - 1) -
                  leap_years_through(FIRST_YEAR - 1) + date.day - 1;
    while (--date.month > 0) day += days_in_month(date);
    return day;
}

Date date_of_day(int64_t day) {
    day = MAX(day, 0);
    /* No year is longer than 366 days, so this one is not too late. */
    Date date = {FIRST_YEAR + (int)(day / 366), 1, 1};
    for (day -= day_of_date(date); day >= days_in_month(date); date.month = date.month % 12 + 1) {
        day -= days_in_month(date);
        date.year += date.month / 12;
    }
    date.day += (int)day;
    return date;
}

bool date_exists(Date date) {
    return date.year >= FIRST_YEAR && date.year <= LAST_YEAR && date.month >= 1 &&
           date.month <= 12 && date.day >= 1 && date.day <= days_in_month(date);
}

int64_t add_months(int64_t day, int months) {
    const Date from = date_of_day(day);
    const int month = 12 * from.year + from.month - 1 + months;
    Date to = {month / 12, month % 12 + 1, 1};
    to.day = MIN(from.day, days_in_month(to));
    return day_of_date(to);
}

int weekday_of(int64_t day) {
    enum { THURSDAY = 3 };
    return (int)((day + THURSDAY) % 7);
}

DateText day_write(int64_t day) {
    const Date date = date_of_day(day);
    DateText written;
    PRINT(written.text, "%04d-%02d-%02d", date.year, date.month, date.day);
    return written;
}

bool day_parse(const char *text, int64_t *day, Error *error) {
    static const char form[] = "0000-00-00";
    for (size_t i = 0; i < sizeof form; i++)
        if (form[i] == '0' ? text[i] < '0' || text[i] > '9' : text[i] != form[i])
            return fail(error, "a date is written YYYY-MM-DD, not '%.40s'", text);
    const Date date = {(int)strtol(text, NULL, 10), (int)strtol(text + 5, NULL, 10),
                       (int)strtol(text + 8, NULL, 10)};
    if (date.year < FIRST_YEAR) return fail(error, "%s is before %d", text, FIRST_YEAR);
    if (!date_exists(date)) return fail(error, "there is no such date as %s", text);
    *day = day_of_date(date);
    return true;
}
