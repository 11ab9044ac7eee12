/* The pages of a book, and the single page of the pdf format. */
#include "plate.h"

#include <mazeplay/formats/export/book.h>

#include <inttypes.h>
#include <stdlib.h>

const Paper PAPERS[PAPER_COUNT] = {{"a4", 595.276, 841.89}, {"letter", 612, 792}};
const Imposition IMPOSITIONS[IMPOSITION_COUNT] = {
    {"1", 1, 1}, {"2", 1, 2}, {"4", 2, 2}, {"6", 2, 3}};
static const Imposition *const ANSWERS = &IMPOSITIONS[IMPOSITION_COUNT - 1];

/* In points. The margin is 15 mm, twice what office printers leave blank. */
enum {
    MARGIN = 43,
    HEAD = 44,
    FOOT = 16,
    GUTTER = 18,
    NAME_LINE = 170,
    TITLE_SIZE = 22,
    LEAST_TITLE_SIZE = 7,
    FINEST_CELL = 2
};

struct Book {
    Edition edition;
    Pdf *pdf;
    Type title_type;
    bool title_is_long; /* it takes the whole line, and the name goes under it */
    int added;
};

static int per_page(const Imposition *imposition) {
    return imposition->across * imposition->down;
}

static int pages_for(int count, const Imposition *imposition) {
    return (count + per_page(imposition) - 1) / per_page(imposition);
}

static Box within_margins(const Paper *paper) {
    return (Box){MARGIN, MARGIN, paper->width - 2 * MARGIN, paper->height - 2 * MARGIN};
}

static void draw_rule(Pdf *pdf, double left, double right, double y) {
    pdf_begin_stroke(pdf, 0, 0.5, false);
    pdf_step(pdf, left, y, false);
    pdf_step(pdf, right, y, true);
    pdf_stroke(pdf);
}

static void draw_furniture(const Book *book, int page, bool answers) {
    const Box box = within_margins(book->edition.paper);
    const double right = box.left + box.width, line = box.top + 0.9 * book->title_type.size,
                 second = line + (book->title_is_long ? 20 : 0);
    char number[16];
    pdf_text(book->pdf, book->title_type, box.left, line, 0, book->edition.title);
    if (answers) pdf_text(book->pdf, (Type){14, 0, true}, right, second, 1, "Answers");
    else {
        pdf_text(book->pdf, (Type){.size = 11}, right - NAME_LINE - 5, second, 1, "Name");
        draw_rule(book->pdf, right - NAME_LINE, right, second + 1);
    }
    pdf_text(book->pdf, (Type){.size = 9}, box.left + box.width / 2, box.top + box.height - 2, 0.5,
             PRINT(number, "%d", page + 1));
}

/* Turns to the page of the next puzzle or of its answer, and gives the box that it has there. */
static Box find_slot(const Book *book, bool answer) {
    const Imposition *imposition = answer ? ANSWERS : book->edition.imposition;
    const int slot = book->added % per_page(imposition), row = slot / imposition->across,
              page = book->added / per_page(imposition) +
                     (answer ? pages_for(book->edition.count, book->edition.imposition) : 0);
    const Box box = within_margins(book->edition.paper);
    const double head = HEAD + (book->title_is_long ? 8 : 0),
                 across = (box.width + GUTTER) / imposition->across,
                 down = (box.height - head - FOOT + GUTTER) / imposition->down;
    pdf_turn_to(book->pdf, page);
    if (!slot) draw_furniture(book, page, answer);
    return (Box){box.left + slot % imposition->across * across, box.top + head + row * down,
                 across - GUTTER, down - GUTTER};
}

static bool add_plate(const Book *book, Figure figure, bool answer, const char *rating, Lie *lie,
                      Error *error) {
    const int others = answer ? per_page(ANSWERS) : per_page(book->edition.imposition);
    Plate plate = {find_slot(book, answer), others > 2 ? 7 : 9, !answer, answer ? 0 : FINEST_CELL,
                   *lie};
    Box *box = &plate.box;
    const Type heading = {1.6 * plate.type_size, 0, true};
    char text[32];
    pdf_text(book->pdf, heading, box->left, box->top + heading.size, 0,
             PRINT(text, "%s %d", answer ? "Answer" : "Maze", book->added + 1));
    if (!answer) {
        pdf_text(book->pdf, (Type){plate.type_size, 0.3, false}, box->left + box->width,
                 box->top + heading.size, 1, rating);
        figure.route = NULL;
    }
    box->top += 1.3 * heading.size;
    box->height -= 1.3 * heading.size;
    const bool ok = plate_draw(book->pdf, &plate, &figure, error);
    *lie = plate.lie;
    return ok;
}

bool book_add(Book *book, const Figure *figure, const char *rating, Error *error) {
    Lie lie = LIE_AS_FITS; /* the answer lies as its puzzle does */
    const bool ok = add_plate(book, *figure, false, rating, &lie, error) &&
                    (!book->edition.answers || add_plate(book, *figure, true, rating, &lie, error));
    book->added++;
    return ok;
}

static bool fit_title(Book *book, Error *error) {
    const double whole = within_margins(book->edition.paper).width, beside = whole - NAME_LINE - 50,
                 width = pdf_text_width(book->pdf, (Type){1, 0, true}, book->edition.title);
    book->title_is_long = 0.7 * TITLE_SIZE * width > beside;
    book->title_type =
        (Type){MIN(TITLE_SIZE, (book->title_is_long ? whole : beside) / width), 0, true};
    return book->title_type.size >= LEAST_TITLE_SIZE ||
           fail(error, "the title is too long for one line of the page");
}

Book *book_open(const Edition *edition, Error *error) {
    if (!pdf_check_text(edition->title, error)) {
        error_prefix(error, "the title cannot be printed");
        return NULL;
    }
    Book *book = allocate(1, sizeof *book, error);
    if (!book) return NULL;
    book->edition = *edition;
    book->pdf = pdf_open(pages_for(edition->count, edition->imposition) +
                             (edition->answers ? pages_for(edition->count, ANSWERS) : 0),
                         edition->paper->width, edition->paper->height, edition->title, error);
    if (book->pdf && fit_title(book, error)) return book;
    book_close(book, NULL, error);
    return NULL;
}

bool book_close(Book *book, FILE *out, Error *error) {
    const bool ok = book->pdf && pdf_close(book->pdf, out, error);
    free(book);
    return ok;
}

/* The same for a page and for its answer. */
static uint64_t page_id(const Figure *figure) {
    const Maze *maze = figure->maze;
    uint64_t id = maze_checksum(maze) ^ maze->start;
    for (size_t i = 0; i < maze->goal_count; i++) id = scramble(id) ^ maze->goals[i];
    return scramble(id) ^ scramble_text(figure->code ? figure->code : "");
}

bool write_pdf(FILE *out, const Drawing *drawing, Error *error) {
    const Paper *paper = drawing->figure->paper ? drawing->figure->paper : PAPERS;
    Pdf *pdf = pdf_open(1, paper->width, paper->height, NULL, error);
    char keyword[64];
    if (!pdf) return false;
    pdf_set_keywords(pdf, PRINT(keyword, PDF_MAZE_KEYWORD "%016" PRIx64, page_id(drawing->figure)));
    const bool ok = plate_draw(pdf, &(Plate){within_margins(paper), 9, true, 0, LIE_AS_FITS},
                               drawing->figure, error);
    return pdf_close(pdf, ok ? out : NULL, error);
}
