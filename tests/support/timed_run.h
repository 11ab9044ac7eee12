/* Measures the time and the peak memory of one run of a program. */
#ifndef TESTS_TIMED_RUN_H
#define TESTS_TIMED_RUN_H

#include "figures.h"

typedef struct {
    double seconds, bytes;
} RunCost;

/* Runs the program whose path is in an environment variable, and discards its output. Requires the
 * exit status `wanted`. */
RunCost run_timed(int wanted, const char *variable, const char *const *arguments);
#define RUN_TIMED(variable, ...) run_timed(0, variable, (const char *const[]){__VA_ARGS__, NULL})

#endif
