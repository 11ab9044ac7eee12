#ifndef TESTS_CATALOGUE_DESCENTS_H
#define TESTS_CATALOGUE_DESCENTS_H

#include <stdbool.h>

/* The working folder must be the top of the repository. */
bool print_descents(void);

#endif
