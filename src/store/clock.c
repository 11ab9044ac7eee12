#include <mazeplay/base/date.h>
#include <mazeplay/engine/maze.h>
#include <mazeplay/store/clock.h>

#include <time.h>
#include <unistd.h>

static struct timespec read_clock(clockid_t clock) {
    struct timespec now;
    return clock_gettime(clock, &now) == 0 ? now : (struct timespec){0};
}

int64_t monotonic_ms(void) {
    const struct timespec now = read_clock(CLOCK_MONOTONIC);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

int64_t unix_seconds(void) {
    return read_clock(CLOCK_REALTIME).tv_sec;
}

int64_t local_day(int64_t seconds) {
    const time_t moment = (time_t)seconds;
    struct tm parts;
    tzset();
    return localtime_r(&moment, &parts)
               ? day_of_date((Date){1900 + parts.tm_year, 1 + parts.tm_mon, parts.tm_mday})
               : 0;
}

int64_t today(void) {
    return local_day(unix_seconds());
}

/* This bisects, because mktime may answer with the day before where summer time skips midnight. */
int64_t seconds_to_midnight(int64_t seconds) {
    enum { LONGER_THAN_ANY_DAY = 48 * 60 * 60 };
    const int64_t day = local_day(seconds);
    int64_t before = 0, after = LONGER_THAN_ANY_DAY;
    while (after - before > 1) {
        const int64_t middle = (before + after) / 2;
        if (local_day(seconds + middle) > day) after = middle;
        else before = middle;
    }
    return after;
}

uint64_t random_bits(void) {
    static uint64_t calls;
    const struct timespec now = read_clock(CLOCK_REALTIME);
    return scramble(scramble((uint64_t)now.tv_sec << 30 ^ (uint64_t)now.tv_nsec) +
                    ((uint64_t)getpid() << 32) + calls++);
}

uint64_t random_seed(void) {
    return random_bits() % 1000000000;
}
