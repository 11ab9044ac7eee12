/* Shared by the two forms of `stats --compare`. */
#ifndef CLI_COMPARE_H
#define CLI_COMPARE_H

#include "commands.h"

typedef struct {
    const Args *args;
    Recipe recipe; /* has a size, and the first seed */
    int seeds;
    bool unicode;
} Comparison;

bool compare_algorithms(const Comparison *comparison, Error *error);
bool compare_solvers(const Comparison *comparison, Error *error);

/* Prints a space and a bar of up to nine columns. A `value` of `max` fills them. */
void print_bar(FILE *out, double value, double max, bool unicode);

#endif
