/* A PDF of numbered mazes, with their answers at the back. */
#ifndef MAZEPLAY_FORMATS_EXPORT_BOOK_H
#define MAZEPLAY_FORMATS_EXPORT_BOOK_H

#include <mazeplay/formats/export.h>

enum { MAX_BOOK_MAZES = 1000 };

typedef struct {
    const char *name;
    int columns, rows;
} PageGrid;

enum { PAGE_GRID_COUNT = 4 };
/* The ways to arrange mazes on a page, named by how many they hold. */
extern const PageGrid PAGE_GRIDS[PAGE_GRID_COUNT];

typedef struct {
    const char *title;
    const PaperSize *paper;
    const PageGrid *grid;
    int count;
    bool answers;
} BookSettings;

typedef struct Book Book;

/* Fails if the title is too long, or has a character that no font has. A failed write shows in
 * ferror(out). */
Book *book_open(const BookSettings *settings, FILE *out, Error *error);
/* Add all the mazes, at most MAX_BOOK_MAZES, and then any answers in the same order. `rating` says
 * how hard a maze is. An answer's document has its route. */
bool book_add_maze(Book *book, const MazeDocument *doc, const char *rating, Error *error);
bool book_add_answer(Book *book, const MazeDocument *doc, Error *error);
/* Finishes the file and frees the book. Pass false for `ok` after a failure, to keep its error. */
bool book_close(Book *book, bool ok, Error *error);

#endif
