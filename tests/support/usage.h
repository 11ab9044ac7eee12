/* What a running game costs, from Linux's /proc. */
#ifndef TESTS_USAGE_H
#define TESTS_USAGE_H

#include "figures.h"

/* Adds up a figure over the threads of the process. */
double sum_over_threads(const Player *player, const char *file, const char *label);
/* Bytes and wakings a second, with no key. */
void measure_idle(Player *player, const char *where, double most_bytes, double most_wakings);
/* Of each of 50 players who have asked a server for this. */
void measure_memory(const char *command, Setup setup, const char *name);

#endif
