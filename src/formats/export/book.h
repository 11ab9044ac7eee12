/* What the files of the book share. */
#ifndef FORMATS_EXPORT_BOOK_H
#define FORMATS_EXPORT_BOOK_H

#include "pdf.h"

#include <mazeplay/formats/export/book.h>

typedef struct {
    const BookSettings *settings;
    const BookEntry *entries;
    int count;
    const Observer *observer;
    cairo_t *cr;
    int pages;                            /* so far */
    MazeMeasure measures[MAX_BOOK_MAZES]; /* an answer lies as its maze did, and is no larger */
} Book;

static inline bool entry_is_puzzle(const BookEntry *entry) {
    return rules_have(&entry->rules, RULE_PUZZLE);
}

/* book_style.c: how the maze of that index is drawn, and the fonts for a box of some width. */
MazeLook book_look(const BookStyle *style, int index);
/* The same where the route is what matters. */
MazeLook book_answer_look(const BookStyle *style, int index);

typedef struct {
    Font heading, text, small;
} BookFonts;
BookFonts book_fonts(const BookStyle *style, int index, double width);

/* book_page.c: what the heading and the number of a page leave of it. `section` stands in the
 * heading where a page of mazes, which has NULL, has the line for a name. */
PdfBox book_page_room(const BookSettings *settings, int page, const char *section);
/* Begins a page, and returns that room. */
PdfBox book_begin_page(Book *book, const char *section);
/* The place with that index, in the room of a page. */
PdfBox book_slot(PdfBox room, const PageGrid *grid, int index);
/* A line across the top of the box. */
void draw_line_across(cairo_t *cr, PdfBox box, double thickness, Colour colour);
void add_frame(cairo_t *cr, PdfBox box, double radius);

/* book_mazes.c: whether the page of that maze has its code. */
bool book_shows_code(const Book *book, const BookEntry *entry);

/* The parts of the book, in order. */
bool book_draw_cover(Book *book, Error *error);
bool book_draw_rules(Book *book, Error *error);
bool book_draw_mazes(Book *book, Error *error);
bool book_draw_answers(Book *book, Error *error);

#endif
