/* The mazes of a book: new ones, or games that were named. */
#ifndef CLI_BOOK_MAZES_H
#define CLI_BOOK_MAZES_H

#include "loaded_game.h"

#include <mazeplay/formats/export/book.h>

/* It holds pointers into itself, and must not be moved. */
typedef struct {
    LoadedGame loaded;
    Solution solution;
    BookEntry entry;
    uint64_t rank; /* the higher, the harder */
} BookMaze;

typedef struct {
    BookMaze *mazes; /* with room for MAX_BOOK_MAZES */
    int count;
} BookMazes;

/* Refuses rules that need a screen, and a size that no page can hold. */
bool check_suits_paper(const Draft *draft, Error *error);
/* Makes the game of a source, and solves and rates it. */
bool book_mazes_add(BookMazes *list, const Args *args, GameSource *source, Error *error);
void book_mazes_remove_last(BookMazes *list);
void book_mazes_free(BookMazes *list);

/* Each of these adds to the list: that many new mazes; the games of the operands, in their order;
 * and the designed boards of the campaign. */
bool add_new_mazes(BookMazes *list, const Args *args, const BookSettings *settings, int count,
                   Error *error);
bool add_named_games(BookMazes *list, const Args *args, Error *error);
bool add_designed_boards(BookMazes *list, const Args *args, Error *error);

#endif
