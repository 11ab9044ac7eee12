/* The cover of a book. It keeps within the margins, since most printers cannot reach the edge. */
#include "book.h"
#include "book_example.h"

static void describe_contents(const Book *book, char *text, size_t size) {
    int puzzles = 0;
    for (int i = 0; i < book->count; i++) puzzles += entry_is_puzzle(&book->entries[i]);
    const char *const end = plural((uint64_t)book->count);
    print_to(text, size, "%d %s%s%s%s", book->count, puzzles == book->count ? "puzzle" : "maze",
             end, puzzles && puzzles < book->count ? " and puzzles" : "",
             !book->settings->answers ? ""
             : *end                   ? ", with answers"
                                      : ", with its answer");
}

static double longest_word_width(Font font, const char *text) {
    char copy[MAX_LINE_BYTES + 1], *rest = PRINT(copy, "%s", text);
    double width = 0;
    while (rest) width = fmax(width, font_width(font, next_word(&rest)));
    return width;
}

/* As large as it can be in a quarter of the page. It shrinks to half before a word is broken. */
static void draw_title(cairo_t *cr, Font font, const char *title, PdfBox *box) {
    const double largest = box->width / 7;
    font.size = largest;
    while (font.size > largest / 2 && longest_word_width(font, title) > box->width)
        font.size *= 0.95;
    while (draw_paragraph(NULL, font, 0, 0, box->width, ANCHOR_MIDDLE, title) > box->height / 4)
        font.size *= 0.95;
    box_advance(box,
                draw_paragraph(cr, font, box->left, box->top, box->width, ANCHOR_MIDDLE, title));
}

static void draw_border(cairo_t *cr, const BookStyle *style, PdfBox page) {
    const double thickness = page.width / (style->playful ? 40 : 170);
    draw_set_colour(cr, style->cover_colour);
    cairo.set_line_width(cr, thickness);
    add_frame(cr, box_inset(page, thickness / 2), style->playful ? 2.5 * thickness : 0);
    cairo.stroke(cr);
    if (style->playful) return;
    cairo.set_line_width(cr, thickness / 5);
    add_frame(cr, box_inset(page, 2.2 * thickness), 0);
    cairo.stroke(cr);
}

/* Along the bottom of the box, whose room it takes. The maze above has the first of them. */
static void draw_cartoon_row(cairo_t *cr, PdfBox *box) {
    enum { SHOWN = 5 };
    const double step = box->width / SHOWN, size = 0.72 * step;
    for (int i = 0; i < SHOWN; i++)
        draw_cartoon(cr, cartoon_at(i + 1), CARTOON_START,
                     (Point){box->left + (i + 0.5) * step, box->top + box->height - size / 2},
                     size);
    box->height -= 1.2 * size;
}

bool book_draw_cover(Book *book, Error *error) {
    const BookSettings *settings = book->settings;
    const BookStyle *style = settings->style;
    const PdfBox page = pdf_page_box(settings->paper, ++book->pages);
    const BookFonts fonts = book_fonts(style, 0, page.width);
    const Font text = {fonts.text.face, page.width / 32, INK_GREY};
    cairo_t *cr = book->cr;
    PdfBox box = box_inset(page, page.width / 12);
    MazeLook look = book_look(style, 0);
    char contents[64];
    draw_border(cr, style, page);
    box_advance(&box, style->playful ? 0 : page.height / 24);
    draw_title(cr, fonts.heading, settings->title, &box);
    describe_contents(book, contents, sizeof contents);
    draw_text(cr, text, box.left + box.width / 2, box.top + 1.5 * text.size, ANCHOR_MIDDLE,
              contents);
    box_advance(&box, 3 * text.size);
    if (*settings->author) {
        const Font font = {style->heading_face, 1.1 * text.size, fonts.heading.colour};
        draw_text(cr, font_fitted(font, settings->author, box.width), box.left + box.width / 2,
                  box.top + box.height, ANCHOR_MIDDLE, settings->author);
        box.height -= 2.5 * text.size;
    }
    if (style->playful) draw_cartoon_row(cr, &box);
    else look.route = style->cover_colour;
    return draw_example(cr, style->cover_maze, look, box, error);
}
