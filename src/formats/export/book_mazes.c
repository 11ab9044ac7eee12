/* The pages of a book that have the mazes to solve. */
#include "book.h"

#include <string.h>

/* In points. A printer could not keep the walls of finer cells apart. */
enum { MIN_CELL = 2 };
/* In points. In finer cells the dot and the star would be hard to find. */
enum { MIN_CELL_FOR_ENDS = 14 };
/* Nobody would type a longer code. */
enum { MAX_CODE_LENGTH = 130 };

static void add_star(cairo_t *cr, Point middle, double radius) {
    enum { CORNERS = 10 };
    cairo.new_sub_path(cr);
    for (int i = 0; i < CORNERS; i++) {
        const Point corner =
            point_towards(middle, i * FULL_TURN / CORNERS, i % 2 ? 0.45 * radius : radius);
        cairo.line_to(cr, corner.x, corner.y);
    }
    cairo.close_path(cr);
}

/* The stars, with their meaning under them. Both end at `right`. Returns their width. */
static double draw_difficulty(cairo_t *cr, const BookEntry *entry, BookFonts fonts, Point right) {
    static const char *const meanings[MAX_BOOK_STARS] = {"Very easy", "Easy", "Medium", "Hard",
                                                         "Very hard"};
    const Font font = fonts.small;
    const double radius = 0.62 * font.size, step = 2.3 * radius;
    const size_t moves = entry->doc.route->length;
    char rating[48];
    PRINT(rating, "%s", meanings[entry->stars - 1]);
    if (entry_is_puzzle(entry)) PRINT_MORE(rating, ", %zu move%s", moves, plural(moves));
    cairo.set_line_width(cr, 0.5);
    draw_set_colour(cr, fonts.heading.colour);
    for (int star = 0; star < MAX_BOOK_STARS; star++) {
        add_star(cr,
                 (Point){right.x - radius - (MAX_BOOK_STARS - 1 - star) * step,
                         right.y - font.size - 1.2 * radius},
                 radius);
        if (star < entry->stars) cairo.fill_preserve(cr);
        cairo.stroke(cr);
    }
    draw_text(cr, font, right.x, right.y, ANCHOR_RIGHT, rating);
    return fmax(MAX_BOOK_STARS * step, font_width(font, rating));
}

static double heading_height(BookFonts fonts) {
    return fmax(fonts.heading.size, 2.2 * fonts.small.size) + 1.3 * fonts.small.size;
}

static void draw_heading(const Book *book, int index, BookFonts fonts, PdfBox *box) {
    const BookEntry *entry = &book->entries[index];
    const double height = heading_height(fonts),
                 baseline = box->top + height - 1.7 * fonts.small.size;
    double width = box->width;
    char number[32];
    if (book->settings->difficulty)
        width -= fonts.small.size +
                 draw_difficulty(book->cr, entry, fonts, (Point){box->left + box->width, baseline});
    /* The number is set apart, or a title that runs from right to left would move it. */
    PRINT(number, "%s %d%s", entry_is_puzzle(entry) ? "Puzzle" : "Maze", index + 1,
          *entry->texts.title ? ": " : "");
    const double indent = font_width(fonts.heading, number);
    draw_text(book->cr, fonts.heading, box->left, baseline, ANCHOR_LEFT, number);
    draw_text(book->cr, font_fitted(fonts.heading, entry->texts.title, width - indent),
              box->left + indent, baseline, ANCHOR_LEFT, entry->texts.title);
    if (!book->settings->style->playful)
        draw_line_across(book->cr,
                         (PdfBox){box->left, baseline + 0.8 * fonts.small.size, box->width, 0}, 0.6,
                         INK_BLACK);
    box_advance(box, height);
}

/* The board's author and its text, or else what the cartoons ask for. */
static void draw_introduction(cairo_t *cr, const BoardTexts *texts, const Cartoon *cartoon,
                              BookFonts fonts, PdfBox *box) {
    const char *text = *texts->note || !cartoon ? texts->note : cartoon_task(cartoon);
    char author[sizeof texts->author + 8];
    if (*texts->author)
        box_advance(box, draw_paragraph(cr, fonts.small, box->left, box->top, box->width,
                                        ANCHOR_LEFT, PRINT(author, "by %s", texts->author)));
    box_advance(box,
                draw_paragraph(cr, fonts.text, box->left, box->top, box->width, ANCHOR_LEFT, text) +
                    fonts.small.size);
}

static double frame_padding(const BookStyle *style, PdfBox slot) {
    return style->playful ? slot.width / 30 : 0;
}

static void draw_frame(cairo_t *cr, Colour ink, double padding, PdfBox slot) {
    cairo.set_line_width(cr, padding / 4);
    draw_set_colour(cr, rgb_mix(ink, 0xffffff, 2, 3));
    add_frame(cr, box_inset(slot, padding / 8), padding);
    cairo.stroke(cr);
}

bool book_shows_code(const Book *book, const BookEntry *entry) {
    return book->settings->codes && entry->doc.code && strlen(entry->doc.code) <= MAX_CODE_LENGTH;
}

static bool draw_entry(Book *book, int index, PdfBox slot, Error *error) {
    const BookStyle *style = book->settings->style;
    const BookEntry *entry = &book->entries[index];
    const BookFonts fonts = book_fonts(style, index, slot.width);
    const double padding = frame_padding(style, slot);
    MazeLook look = book_look(style, index);
    MazeDocument doc = entry->doc;
    PdfBox box = box_inset(slot, padding);
    /* A puzzle's rules speak of east and west, and of the walls that stop a slide. */
    look.closed = entry_is_puzzle(entry);
    if (look.closed) look.rotation = ROTATION_NONE;
    /* A board's own text may speak of its goal, and a cartoon would stand at only one of several.
     */
    if (*entry->texts.note || doc.maze->goal_count > 1) look.cartoon = NULL;
    doc.route = NULL;
    if (style->playful) draw_frame(book->cr, look.ink, padding, slot);
    draw_heading(book, index, fonts, &box);
    draw_introduction(book->cr, &entry->texts, look.cartoon, fonts, &box);
    if (book_shows_code(book, entry)) pdf_draw_code(book->cr, doc.code, fonts.small.size, &box);
    pdf_draw_legend(book->cr, &doc, look.style, (look.closed || style->playful) && !look.cartoon,
                    fonts.small.size, &box);
    MazeMeasure measure = pdf_measure_maze(&doc, &look, box);
    look.large_ends = !look.cartoon && measure.cell < MIN_CELL_FOR_ENDS;
    if (look.large_ends) measure = pdf_measure_maze(&doc, &look, box);
    look.rotation = measure.rotation;
    book->measures[index] = measure;
    if (measure.cell <= MIN_CELL)
        return fail(error,
                    "maze %d, of %s, is too fine to print at this size; give a smaller size, or "
                    "put fewer on a page",
                    index + 1,
                    grid_size_text(doc.maze->grid, doc.maze->width, doc.maze->height).text);
    return pdf_draw_maze(book->cr, &doc, &look, box, error);
}

Point book_maze_room(const BookSettings *settings, bool wide) {
    const BookStyle *style = settings->style;
    const PdfBox slot = book_slot(book_page_room(settings, 1, NULL), settings->grid, 0),
                 box = box_inset(slot, frame_padding(style, slot));
    const BookFonts fonts = book_fonts(style, 0, slot.width);
    /* The arrows and the cartoons stand above and below a rectangle, and beside some shapes. */
    const double ends = fmin(box.width, box.height) * (style->playful ? 0.42 : 0.08);
    return (Point){box.width - (style->playful && !wide ? ends / 2 : 0),
                   box.height - heading_height(fonts) - 3 * fonts.small.size - ends};
}

bool book_draw_mazes(Book *book, Error *error) {
    const PageGrid *grid = book->settings->grid;
    PdfBox room = {0};
    for (int i = 0; i < book->count; i++) {
        if (i % per_page(grid) == 0) room = book_begin_page(book, NULL);
        if (!report_progress(book->observer, (uint64_t)i, 2 * (uint64_t)book->count, error) ||
            !draw_entry(book, i, book_slot(room, grid, i % per_page(grid)), error))
            return false;
    }
    return true;
}
