/* Lays out the pages of a book, and the single page of the pdf format. */
#include "pdf_maze.h"

#include <mazeplay/formats/export/book.h>

#include <inttypes.h>
#include <stdlib.h>

const PaperSize PAPER_SIZES[PAPER_COUNT] = {{"a4", 595.276, 841.89}, {"letter", 612, 792}};
const PageGrid PAGE_GRIDS[PAGE_GRID_COUNT] = {{"1", 1, 1}, {"2", 1, 2}, {"4", 2, 2}, {"6", 2, 3}};
static const PageGrid *const ANSWER_GRID = &PAGE_GRIDS[PAGE_GRID_COUNT - 1];

/* In points. The margin is 15 mm, twice what office printers leave blank. */
enum {
    MARGIN = 43,
    HEADER_HEIGHT = 44,
    FOOTER_HEIGHT = 16,
    GUTTER = 18,
    NAME_LINE = 170,
    TITLE_SIZE = 22,
    MIN_TITLE_SIZE = 7,
    MIN_CELL = 2
};

struct Book {
    BookSettings settings;
    Pdf *pdf;
    PdfFont title_font;
    bool title_is_long; /* the title fills its line, so the name field goes under it */
    int added;
};

static int per_page(const PageGrid *grid) {
    return grid->columns * grid->rows;
}

static int pages_for(int count, const PageGrid *grid) {
    return (count + per_page(grid) - 1) / per_page(grid);
}

static PdfBox within_margins(const PaperSize *paper) {
    return (PdfBox){MARGIN, MARGIN, paper->width - 2 * MARGIN, paper->height - 2 * MARGIN};
}

static void draw_name_field(Pdf *pdf, double right, double y) {
    pdf_text(pdf, (PdfFont){.size = 11}, right - NAME_LINE - 5, y, 1, "Name");
    pdf_begin_stroke(pdf, 0, 0.5, false);
    pdf_path_to(pdf, right - NAME_LINE, y + 1, false);
    pdf_path_to(pdf, right, y + 1, true);
    pdf_stroke(pdf);
}

static void draw_header_and_footer(const Book *book, int page, bool answers) {
    const PdfBox box = within_margins(book->settings.paper);
    const double right = box.left + box.width, line = box.top + 0.9 * book->title_font.size,
                 second = line + (book->title_is_long ? 20 : 0);
    char number[16];
    pdf_text(book->pdf, book->title_font, box.left, line, 0, book->settings.title);
    if (answers) pdf_text(book->pdf, (PdfFont){14, 0, true}, right, second, 1, "Answers");
    else draw_name_field(book->pdf, right, second);
    pdf_text(book->pdf, (PdfFont){.size = 9}, box.left + box.width / 2, box.top + box.height - 2,
             0.5, PRINT(number, "%d", page + 1));
}

/* Selects the page of the next maze or of its answer, and returns its box there. */
static PdfBox find_slot(const Book *book, bool answer) {
    const PageGrid *grid = answer ? ANSWER_GRID : book->settings.grid;
    const int index = book->added % per_page(grid), row = index / grid->columns,
              page = book->added / per_page(grid) +
                     (answer ? pages_for(book->settings.count, book->settings.grid) : 0);
    const PdfBox box = within_margins(book->settings.paper);
    const double head = HEADER_HEIGHT + (book->title_is_long ? 8 : 0),
                 across = (box.width + GUTTER) / grid->columns,
                 down = (box.height - head - FOOTER_HEIGHT + GUTTER) / grid->rows;
    pdf_select_page(book->pdf, page);
    if (!index) draw_header_and_footer(book, page, answer);
    return (PdfBox){box.left + index % grid->columns * across, box.top + head + row * down,
                    across - GUTTER, down - GUTTER};
}

static bool add_maze(const Book *book, MazeDocument doc, bool answer, const char *rating,
                     PdfRotation *rotation, Error *error) {
    const int on_page = answer ? per_page(ANSWER_GRID) : per_page(book->settings.grid);
    PdfSlot slot = {find_slot(book, answer), on_page > 2 ? 7 : 9, !answer, answer ? 0 : MIN_CELL,
                    *rotation};
    PdfBox *box = &slot.box;
    const PdfFont heading = {1.6 * slot.font_size, 0, true};
    char text[32];
    pdf_text(book->pdf, heading, box->left, box->top + heading.size, 0,
             PRINT(text, "%s %d", answer ? "Answer" : "Maze", book->added + 1));
    if (!answer) {
        pdf_text(book->pdf, (PdfFont){slot.font_size, 0.3, false}, box->left + box->width,
                 box->top + heading.size, 1, rating);
        doc.route = NULL;
    }
    box->top += 1.3 * heading.size;
    box->height -= 1.3 * heading.size;
    const bool ok = pdf_draw_maze(book->pdf, &slot, &doc, error);
    *rotation = slot.rotation;
    return ok;
}

bool book_add(Book *book, const MazeDocument *doc, const char *rating, Error *error) {
    PdfRotation rotation = ROTATION_AUTO; /* the answer is rotated as its maze was */
    const bool ok =
        add_maze(book, *doc, false, rating, &rotation, error) &&
        (!book->settings.answers || add_maze(book, *doc, true, rating, &rotation, error));
    book->added++;
    return ok;
}

static bool fit_title(Book *book, Error *error) {
    const double whole = within_margins(book->settings.paper).width,
                 beside = whole - NAME_LINE - 50,
                 width = pdf_text_width(book->pdf, (PdfFont){1, 0, true}, book->settings.title);
    book->title_is_long = 0.7 * TITLE_SIZE * width > beside;
    book->title_font =
        (PdfFont){MIN(TITLE_SIZE, (book->title_is_long ? whole : beside) / width), 0, true};
    return book->title_font.size >= MIN_TITLE_SIZE ||
           fail(error, "the title is too long for one line of the page");
}

Book *book_open(const BookSettings *settings, Error *error) {
    if (!pdf_check_text(settings->title, error)) {
        error_prefix(error, "the title cannot be printed");
        return NULL;
    }
    Book *book = allocate(1, sizeof *book, error);
    if (!book) return NULL;
    book->settings = *settings;
    book->pdf = pdf_open(pages_for(settings->count, settings->grid) +
                             (settings->answers ? pages_for(settings->count, ANSWER_GRID) : 0),
                         settings->paper->width, settings->paper->height, settings->title, error);
    if (book->pdf && fit_title(book, error)) return book;
    book_close(book, NULL, error);
    return NULL;
}

bool book_close(Book *book, FILE *out, Error *error) {
    const bool ok = book->pdf && pdf_close(book->pdf, out, error);
    free(book);
    return ok;
}

/* A hash that is the same for a page and for its answer. */
static uint64_t page_id(const MazeDocument *doc) {
    const Maze *maze = doc->maze;
    uint64_t id = maze_checksum(maze) ^ maze->start;
    for (size_t i = 0; i < maze->goal_count; i++) id = scramble(id) ^ maze->goals[i];
    return scramble(id) ^ scramble_text(doc->code ? doc->code : "");
}

bool write_pdf(FILE *out, const Drawing *drawing, Error *error) {
    const PaperSize *paper = drawing->doc->paper ? drawing->doc->paper : PAPER_SIZES;
    Pdf *pdf = pdf_open(1, paper->width, paper->height, NULL, error);
    char keyword[64];
    if (!pdf) return false;
    pdf_set_keywords(pdf, PRINT(keyword, PDF_MAZE_KEYWORD "%016" PRIx64, page_id(drawing->doc)));
    const bool ok = pdf_draw_maze(pdf, &(PdfSlot){within_margins(paper), 9, true, 0, ROTATION_AUTO},
                                  drawing->doc, error);
    return pdf_close(pdf, ok ? out : NULL, error);
}
