/* Which mazes a book holds. */
#ifndef CLI_CONTENTS_H
#define CLI_CONTENTS_H

#include "subject.h"

#include <mazeplay/formats/export/book.h>

typedef struct {
    Subject subject;
    uint64_t rank; /* the higher, the harder */
    char rating[32];
} Puzzle;

/* Makes the edition's puzzles, in no order. `puzzles` is zeroed, and the caller frees the subjects,
 * also after a failure. */
bool choose_contents(const Request *request, const Edition *edition, Puzzle *puzzles, Error *error);

#endif
