/* What the two comparisons of stats share. */
#ifndef CLI_COMPARE_H
#define CLI_COMPARE_H

#include "commands.h"

typedef struct {
    const Args *args;
    Recipe recipe; /* with a size, and the first seed */
    int seeds;
    bool unicode;
} Comparison;

bool compare_algorithms(const Comparison *comparison, Error *error);
bool compare_solvers(const Comparison *comparison, Error *error);

/* A space, and then nine columns. */
void print_bar(FILE *out, double value, double max, bool unicode);

#endif
