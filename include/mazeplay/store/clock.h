/* Clocks, and random numbers that differ in every run. They are not fit for cryptography. */
#ifndef MAZEPLAY_STORE_CLOCK_H
#define MAZEPLAY_STORE_CLOCK_H

#include <mazeplay/base.h>

int64_t monotonic_ms(void);
int64_t unix_seconds(void);
/* The date of a Unix time in this process's time zone, as days since 1970-01-01. On a server that
 * is the server's zone, since sshd takes no TZ from a visitor. */
int64_t local_day(int64_t seconds);
int64_t today(void);
/* The seconds from a Unix time until the next local day begins. */
int64_t seconds_to_midnight(int64_t seconds);
uint64_t random_bits(void);
/* A non-negative id for a row of the database. */
static inline int64_t random_id(void) {
    return (int64_t)(random_bits() >> 1);
}
/* A seed of at most nine digits, short enough to read out to a friend. */
uint64_t random_seed(void);

/* Work that takes longer shows its progress. */
enum { PROGRESS_AFTER_MS = 300 };
/* A time that never comes. */
#define NEVER INT64_MAX

#endif
