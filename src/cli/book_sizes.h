/* The sizes of the new mazes of a book. */
#ifndef CLI_BOOK_SIZES_H
#define CLI_BOOK_SIZES_H

#include "args.h"

#include <mazeplay/formats/export/book.h>

/* Whether each maze is to be as large as its page allows, as a hard one is. */
bool book_fills_page(const Args *args);
static inline bool spells_words(const Recipe *recipe) {
    return *recipe->text || recipe->mask_cells;
}

/* `position` is the maze's place in the book, from 0 for the first to 1 for the last. */
void book_choose_size(const Args *args, const BookSettings *settings, double position,
                      Recipe *recipe);

#endif
