/* What a whole process costs. */
#ifndef TESTS_PROCESSES_H
#define TESTS_PROCESSES_H

#include "figures.h"

typedef struct {
    double seconds, bytes;
} Cost;

/* Runs the program that the variable names, with its output thrown away. It has to exit so. */
Cost run_ending(int wanted, const char *variable, const char *const *arguments);
#define RUN_TIMED(variable, ...) run_ending(0, variable, (const char *const[]){__VA_ARGS__, NULL})

#endif
