/* The two kinds of a server's tables that go back in time. */
#include "table.h"

#include <mazeplay/modes/daily.h>
#include <mazeplay/store/clock.h>

static int64_t step_days(int64_t day, int by) {
    return day + by;
}

static int64_t step_months(int64_t day, int by) {
    return add_months(day - date_of_day(day).day + 1, by);
}

static Sentence day_title(int64_t day) {
    Sentence title;
    PRINT(title.text, "Tables of %s", day_in_words(day).text);
    return title;
}

static Sentence month_title(int64_t day) {
    Sentence title;
    PRINT(title.text, "Ladder of %s", month_in_words(day).text);
    return title;
}

static bool parse_day(const char *text, int64_t *day, Error *error) {
    return day_parse(text, day, error) && daily_check_day(*day, error);
}

static bool parse_month(const char *text, int64_t *day, Error *error) {
    char first[32];
    return (day_parse(PRINT(first, "%.20s-01", text), day, error) ||
            fail(error, "a month is written YYYY-MM, such as 2026-12, not '%.20s'", text)) &&
           (*day <= today() || fail(error, "%s has not begun yet", month_in_words(*day).text));
}

const DatedTables DAY_TABLES = {"day",     "YYYY-MM-DD", parse_day,
                                step_days, day_title,    day_tables_describe},
                  LADDER_TABLES = {"month",     "YYYY-MM",   parse_month,
                                   step_months, month_title, ladder_describe};
