/* Which mazes a book holds. */
#ifndef CLI_CONTENTS_H
#define CLI_CONTENTS_H

#include "subject.h"

#include <mazeplay/formats/export/book.h>

typedef struct {
    LoadedGame loaded;
    uint64_t rank; /* the higher, the harder */
    char rating[32];
} BookMaze;

/* Makes the edition's puzzles, in no order. `puzzles` is zeroed, and the caller frees the subjects,
 * also after a failure. */
bool choose_book_mazes(const Args *request, const BookSettings *edition, BookMaze *puzzles,
                       Error *error);

#endif
