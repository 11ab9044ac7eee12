/* Measures a running game's output, wake-ups and memory, through Linux's /proc. */
#ifndef TESTS_USAGE_H
#define TESTS_USAGE_H

#include "figures.h"

/* Adds up proc_number over the threads of the process. */
double sum_over_threads(const Player *player, const char *file, const char *label);
/* Checks the bytes sent and the wake-ups each second while no key is pressed. */
void measure_idle(Player *player, const char *where, double max_bytes, double max_wakeups);
/* Checks the mean memory of 50 hosted players who each run `command`. */
void measure_memory(const char *command, Setup setup, const char *name);

#endif
