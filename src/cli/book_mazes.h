/* Choosing the mazes of a book. */
#ifndef CLI_BOOK_MAZES_H
#define CLI_BOOK_MAZES_H

#include "loaded_game.h"

#include <mazeplay/formats/export/book.h>

typedef struct {
    LoadedGame loaded;
    uint64_t rank; /* the higher, the harder */
    char rating[32];
} BookMaze;

/* Fills `mazes`, which has `settings->count` zeroed items, without sorting them. The caller frees
 * each `loaded`, also after a failure. */
bool choose_book_mazes(const Args *args, const BookSettings *settings, BookMaze *mazes,
                       Error *error);

#endif
