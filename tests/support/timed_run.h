/* What a whole process costs. */
#ifndef TESTS_TIMED_RUN_H
#define TESTS_TIMED_RUN_H

#include "figures.h"

typedef struct {
    double seconds, bytes;
} RunCost;

/* Runs the program that the variable names, with its output thrown away. It has to exit so. */
RunCost run_timed(int wanted, const char *variable, const char *const *arguments);
#define RUN_TIMED(variable, ...) run_timed(0, variable, (const char *const[]){__VA_ARGS__, NULL})

#endif
