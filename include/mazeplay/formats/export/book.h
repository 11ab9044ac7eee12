/* A book as a PDF: a cover, the rules, numbered mazes, and their answers at the back. */
#ifndef MAZEPLAY_FORMATS_EXPORT_BOOK_H
#define MAZEPLAY_FORMATS_EXPORT_BOOK_H

#include <mazeplay/engine/rules/draft.h>
#include <mazeplay/formats/draw/text.h>
#include <mazeplay/formats/export.h>

enum { MAX_BOOK_MAZES = 1000, MAX_BOOK_STARS = 5 };

typedef struct {
    const char *name;
    int columns, rows;
} PageGrid;

enum { PAGE_GRID_COUNT = 4 };
/* The ways to arrange mazes on a page, named by how many they hold. */
extern const PageGrid PAGE_GRIDS[PAGE_GRID_COUNT];

static inline int per_page(const PageGrid *grid) {
    return grid->columns * grid->rows;
}

/* Lengths are in points. */
typedef struct {
    const char *name;
    int first_cells, last_cells; /* of the mazes of a book with one on each page of A4 */
    double finest_cell;          /* of a maze that is made for the book; a hard one has these */
    double wall_share, max_wall, max_cell;
    FontFace heading_face, text_face;
    bool playful; /* in colour, with round walls and cartoons */
    bool has_name_line;
    const char *cover_maze; /* a code */
    Colour cover_colour;
} BookStyle;

enum { BOOK_STYLE_COUNT = 3 };
extern const BookStyle BOOK_STYLES[BOOK_STYLE_COUNT];

typedef struct {
    const char *title, *author; /* the author may be "" */
    const PaperSize *paper;
    const PageGrid *grid;
    const BookStyle *style;
    bool cover; /* and the rules after it */
    bool answers, codes, name_line, difficulty;
} BookSettings;

typedef struct {
    MazeDocument doc; /* with the route of its answer */
    Rules rules;
    BoardTexts texts;
    int stars; /* how hard it is, from 1 */
} BookEntry;

/* Fails if the title or the author is too long, or has a character that no font has. */
bool book_check_settings(const BookSettings *settings, Error *error);
/* Fails if one of them has a character that no font has. Call book_check_settings first. */
bool book_check_texts(const BoardTexts *texts, Error *error);
/* About the width and the height that a maze can have on its page. The cartoons of a
 * `wide` one take none of its width. */
Point book_maze_room(const BookSettings *settings, bool wide);

/* Sets `*pages` to their number. The settings and the texts must have been checked. A failed write
 * shows in ferror(out). */
bool book_write(FILE *out, const BookSettings *settings, const BookEntry *entries, int count,
                const Observer *observer, int *pages, Error *error);

#endif
