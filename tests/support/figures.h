/* What the benchmarks share. */
#ifndef TESTS_FIGURES_H
#define TESTS_FIGURES_H

#include "player.h"

double seconds_now(void);
/* Sorts the values. */
double median(double *values, size_t count);
/* Each prints a measurement with its bound, and remembers if the bound was missed. */
void figure_at_most(const char *what, double value, double max, const char *unit);
void figure_at_least(const char *what, double value, double min, const char *unit);
/* The exit status: 1 if any figure missed. */
int figures_status(void);
/* The letter for that step of a walk that goes forty steps along a route and back, again and
 * again. */
char shuttle_move(const char *route, int step);
/* Reads output until none has come for `ms`, and returns how many bytes that was. */
size_t drain(Player *player, int ms);

#endif
