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

/* Fails if the title is too long, or has a character that the font lacks. */
Book *book_open(const BookSettings *settings, Error *error);
/* Adds the next maze. The document's route is its answer, and `rating` says how hard it is. */
bool book_add(Book *book, const MazeDocument *doc, const char *rating, Error *error);
/* Writes it and frees it; with no `out` it only frees it, and returns false. A failed write shows
 * in ferror(out). */
bool book_close(Book *book, FILE *out, Error *error);

#endif
