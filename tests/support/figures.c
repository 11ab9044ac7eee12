#include "figures.h"

#include <time.h>

static bool missed;

double seconds_now(void) {
    struct timespec now;
    assert_int_equal(clock_gettime(CLOCK_MONOTONIC, &now), 0);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double median(double *values, size_t count) {
    qsort(values, count, sizeof *values, ascending);
    return values[count / 2];
}

static void print_row(const char *what, double value, const char *bound, double limit,
                      const char *unit, bool met) {
    printf("  %-50s %9.2f %-8s %s %g%s\n", what, value, unit, bound, limit, met ? "" : "  MISSED");
    fflush(stdout);
    missed |= !met;
}

void figure_at_most(const char *what, double value, double max, const char *unit) {
    print_row(what, value, "at most", max, unit, value <= max);
}

void figure_at_least(const char *what, double value, double min, const char *unit) {
    print_row(what, value, "at least", min, unit, value >= min);
}

int figures_status(void) {
    return missed;
}

size_t drain(Player *player, int ms) {
    const size_t before = player->received.length;
    while (read_output(player, ms)) continue;
    return player->received.length - before;
}

char shuttle_move(const char *route, int step) {
    const int at = step % 80;
    const unsigned way =
        (unsigned)strcspn(DIRECTION_LETTERS, (char[]){route[MIN(at, 79 - at)], '\0'});
    return DIRECTION_LETTERS[at < 40 ? way : opposite(way)];
}
