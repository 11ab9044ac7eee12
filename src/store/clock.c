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

int64_t today(void) {
    return unix_seconds() / 86400;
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
