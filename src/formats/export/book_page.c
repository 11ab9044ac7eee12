/* What every page of a book has: the title and a line for a name above, and its number below. */
#include "book.h"

const PageGrid PAGE_GRIDS[PAGE_GRID_COUNT] = {{"1", 1, 1}, {"2", 1, 2}, {"4", 2, 2}, {"6", 2, 3}};

enum { TITLE_SIZE = 11, MIN_TITLE_SIZE = 6, HEADING_HEIGHT = 32, FOOTER_HEIGHT = 20, GUTTER = 20 };
/* The share of the heading that a section's name, or the line for a name, may take. */
static const double SIDE_SHARE = 0.45;

static Font small_font(const BookSettings *settings, double size) {
    return (Font){settings->style->text_face, size, INK_GREY};
}

static Font title_font(const BookSettings *settings) {
    return (Font){settings->style->heading_face, TITLE_SIZE, INK_GREY};
}

/* Then it has a line of the heading to itself. */
static bool title_is_long(const BookSettings *settings) {
    return font_width(title_font(settings), settings->title) >
           (1 - SIDE_SHARE) * pdf_page_box(settings->paper, 1).width;
}

static bool check_line(const BookSettings *settings, const char *what, const char *text,
                       Error *error) {
    if (!fonts_check(text, error)) return fail_at(error, "the %s cannot be printed", what);
    return font_fitted(title_font(settings), text, pdf_page_box(settings->paper, 1).width).size >=
               MIN_TITLE_SIZE ||
           fail(error, "the %s is too long for one line of the page", what);
}

bool book_check_settings(const BookSettings *settings, Error *error) {
    return fonts_load(error) && check_line(settings, "title", settings->title, error) &&
           check_line(settings, "author", settings->author, error);
}

static double second_line_height(const BookSettings *settings, const char *section) {
    return (section || settings->name_line) && title_is_long(settings) ? 2 * TITLE_SIZE : 0;
}

PdfBox book_page_room(const BookSettings *settings, int page, const char *section) {
    PdfBox box = pdf_page_box(settings->paper, page);
    box_advance(&box, HEADING_HEIGHT + second_line_height(settings, section));
    box.height -= FOOTER_HEIGHT;
    return box;
}

void draw_line_across(cairo_t *cr, PdfBox box, double thickness, Colour colour) {
    cairo.rectangle(cr, box.left, box.top, box.width, thickness);
    draw_set_colour(cr, colour);
    cairo.fill(cr);
}

void add_frame(cairo_t *cr, PdfBox box, double radius) {
    add_rounded_box(cr, box.left, box.top, box.width, box.height, radius);
}

static void draw_name_line(cairo_t *cr, Font font, double length, Point right) {
    draw_text(cr, font, right.x - length - font.size / 2, right.y, ANCHOR_RIGHT, "Name");
    draw_line_across(cr, (PdfBox){right.x - length, right.y + 1, length, 0}, 0.5, font.colour);
}

/* In a bound book the number is in the outer corner, where a thumb finds it. */
static void draw_number(const Book *book, PdfBox page) {
    const TextAnchor anchor = !paper_is_bound(book->settings->paper) ? ANCHOR_MIDDLE
                              : book->pages % 2                      ? ANCHOR_RIGHT
                                                                     : ANCHOR_LEFT;
    char number[16];
    draw_text(book->cr, small_font(book->settings, 9), page.left + page.width * (int)anchor / 2,
              page.top + page.height, anchor, PRINT(number, "%d", book->pages));
}

PdfBox book_begin_page(Book *book, const char *section) {
    const BookSettings *settings = book->settings;
    if (book->pages++) cairo.show_page(book->cr);
    const PdfBox page = pdf_page_box(settings->paper, book->pages);
    const double baseline = page.top + TITLE_SIZE + 2;
    const Point right = {page.left + page.width, baseline + second_line_height(settings, section)};
    draw_text(book->cr, font_fitted(title_font(settings), settings->title, page.width), page.left,
              baseline, ANCHOR_LEFT, settings->title);
    if (section) draw_text(book->cr, title_font(settings), right.x, right.y, ANCHOR_RIGHT, section);
    else if (settings->name_line)
        draw_name_line(book->cr, small_font(settings, 10), SIDE_SHARE * page.width - 45, right);
    draw_number(book, page);
    return book_page_room(settings, book->pages, section);
}

PdfBox book_slot(PdfBox room, const PageGrid *grid, int index) {
    const int row = index / grid->columns;
    const double across = (room.width + GUTTER) / grid->columns,
                 down = (room.height + GUTTER) / grid->rows;
    return (PdfBox){room.left + index % grid->columns * across, room.top + row * down,
                    across - GUTTER, down - GUTTER};
}
