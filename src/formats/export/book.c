/* Lays out the pages of a book, and the single page of the pdf format. */
#include "drawing.h"
#include "pdf.h"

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
    Pdf pdf;
    Font title_font;
    bool title_is_long;        /* the title fills its line, so the name field goes under it */
    int pages, mazes, answers; /* so far */
    PdfRotation rotations[MAX_BOOK_MAZES]; /* an answer is rotated as its maze was */
};

static int per_page(const PageGrid *grid) {
    return grid->columns * grid->rows;
}

static PdfBox within_margins(const PaperSize *paper) {
    return (PdfBox){MARGIN, MARGIN, paper->width - 2 * MARGIN, paper->height - 2 * MARGIN};
}

static void draw_name_field(cairo_t *cr, double right, double y) {
    draw_text(cr, (Font){FACE_PLAIN, 11, INK_BLACK}, right - NAME_LINE - 5, y, ANCHOR_RIGHT,
              "Name");
    draw_set_colour(cr, INK_BLACK);
    cairo.rectangle(cr, right - NAME_LINE, y + 1, NAME_LINE, 0.5);
    cairo.fill(cr);
}

static void begin_page(Book *book, bool answers) {
    const PdfBox box = within_margins(book->settings.paper);
    const double right = box.left + box.width, line = box.top + 0.9 * book->title_font.size,
                 second = line + (book->title_is_long ? 20 : 0);
    cairo_t *cr = book->pdf.cr;
    char number[16];
    if (book->pages++) cairo.show_page(cr);
    draw_text(cr, book->title_font, box.left, line, ANCHOR_LEFT, book->settings.title);
    if (answers)
        draw_text(cr, (Font){FACE_BOLD, 14, INK_BLACK}, right, second, ANCHOR_RIGHT, "Answers");
    else draw_name_field(cr, right, second);
    draw_text(cr, (Font){FACE_PLAIN, 9, INK_BLACK}, box.left + box.width / 2, box.top + box.height,
              ANCHOR_MIDDLE, PRINT(number, "%d", book->pages));
}

/* Returns the slot of a maze or an answer, under its heading, and begins a page if it needs one.
 * `rating` is NULL for an answer. */
static PdfSlot begin_slot(Book *book, int number, const char *rating) {
    const bool answer = !rating;
    const PageGrid *grid = answer ? ANSWER_GRID : book->settings.grid;
    const int index = number % per_page(grid), row = index / grid->columns;
    const PdfBox page = within_margins(book->settings.paper);
    const double head = HEADER_HEIGHT + (book->title_is_long ? 8 : 0),
                 across = (page.width + GUTTER) / grid->columns,
                 down = (page.height - head - FOOTER_HEIGHT + GUTTER) / grid->rows,
                 left = page.left + index % grid->columns * across,
                 top = page.top + head + row * down, font_size = per_page(grid) > 2 ? 6 : 8.5;
    const Font heading = {FACE_BOLD, MAX(10.5, 1.6 * font_size), INK_BLACK};
    char text[32];
    if (!index) begin_page(book, answer);
    draw_text(book->pdf.cr, heading, left, top + heading.size, ANCHOR_LEFT,
              PRINT(text, "%s %d", answer ? "Answer" : "Maze", number + 1));
    if (rating)
        draw_text(book->pdf.cr, (Font){FACE_PLAIN, font_size, INK_GREY}, left + across - GUTTER,
                  top + heading.size, ANCHOR_RIGHT, rating);
    return (PdfSlot){
        {left, top + 1.3 * heading.size, across - GUTTER, down - GUTTER - 1.3 * heading.size},
        font_size,
        !answer,
        answer ? 0 : MIN_CELL,
        book->rotations[number]};
}

bool book_add_maze(Book *book, const MazeDocument *doc, const char *rating, Error *error) {
    PdfSlot slot = begin_slot(book, book->mazes, rating);
    const bool ok = pdf_draw_maze(book->pdf.cr, &slot, doc, error);
    book->rotations[book->mazes++] = slot.rotation;
    return ok;
}

bool book_add_answer(Book *book, const MazeDocument *doc, Error *error) {
    PdfSlot slot = begin_slot(book, book->answers++, NULL);
    return pdf_draw_maze(book->pdf.cr, &slot, doc, error);
}

static bool fit_title(Book *book, Error *error) {
    const char *title = book->settings.title;
    const double whole = within_margins(book->settings.paper).width;
    const Font font = {FACE_BOLD, TITLE_SIZE, INK_BLACK};
    if (!fonts_check(title, error)) return fail_at(error, "the title cannot be printed");
    const Font beside = font_fitted(font, title, whole - NAME_LINE - 55);
    book->title_is_long = beside.size < 0.7 * TITLE_SIZE;
    book->title_font = book->title_is_long ? font_fitted(font, title, whole) : beside;
    return book->title_font.size >= MIN_TITLE_SIZE ||
           fail(error, "the title is too long for one line of the page");
}

Book *book_open(const BookSettings *settings, FILE *out, Error *error) {
    Book *book = allocate(1, sizeof *book, error);
    if (!book) return NULL;
    book->settings = *settings;
    if (fonts_load(error) && fit_title(book, error) &&
        pdf_open(&book->pdf, out, settings->paper, settings->title, NULL, error))
        return book;
    free(book);
    return NULL;
}

bool book_close(Book *book, bool ok, Error *error) {
    ok = pdf_close(&book->pdf, ok, error);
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
    PdfSlot slot = {within_margins(paper), 8.5, true, 0, ROTATION_AUTO};
    Pdf pdf;
    char keyword[64];
    PRINT(keyword, PDF_MAZE_KEYWORD "%016" PRIx64, page_id(drawing->doc));
    return pdf_open(&pdf, out, paper, NULL, keyword, error) &&
           pdf_close(&pdf, pdf_draw_maze(pdf.cr, &slot, drawing->doc, error), error);
}
