/* The answers at the back of a book. A page has as many as can still be followed. */
#include "book.h"

static const char SECTION[] = "Answers", NO_BREAK_SPACE[] = "\u00a0";

/* In points, the cells in which the eye can follow a line, tell pieces apart, and count moves. */
enum { CELL_FOR_ROUTE = 5, CELL_FOR_PIECES = 9, CELL_FOR_PUZZLE = 12 };

static const char *move_symbol(const Maze *maze, Cell cell, unsigned move) {
    if (move == WAIT) return "•";
    if (move >= maze_side_count(maze)) return move == UP ? "(up)" : "(down)";
    return bearing_arrow(maze_bearing(maze, cell, move));
}

/* A puzzle's route crosses and retraces itself, so its line alone does not give the order. */
static void write_moves(Text *text, const MazeDocument *doc) {
    enum { GROUP = 5 };
    const Maze *maze = doc->maze;
    /* Off the square grid a move's bearing depends on its cell, and only the path gives that. */
    const Route *moves = maze_is_square(maze) ? doc->route : doc->path;
    Cell cell = maze->start;
    for (size_t i = 0, count = 0; i < moves->length; i++) {
        const unsigned move = moves->moves[i];
        if (move != JUMP)
            text_addf(text, "%s%s", move_symbol(maze, cell, move),
                      ++count % GROUP ? NO_BREAK_SPACE : "    ");
        if (!maze_is_square(maze)) cell = path_next(maze, doc->game->pieces, cell, move);
    }
}

static MazeLook look_of(const Book *book, int index) {
    MazeLook look = book_answer_look(book->settings->style, index);
    look.rotation = book->measures[index].rotation;
    look.max_cell = book->measures[index].cell;
    look.closed = entry_is_puzzle(&book->entries[index]);
    return look;
}

static void draw_at_bottom(cairo_t *cr, Font font, const char *text, PdfBox *box) {
    if (!*text) return;
    box->height -= draw_paragraph(NULL, font, 0, 0, box->width, ANCHOR_MIDDLE, text);
    draw_paragraph(cr, font, box->left, box->top + box->height, box->width, ANCHOR_MIDDLE, text);
    box->height -= font.size / 2;
}

/* Draws all but the maze, and leaves its room in `box`. With no `cr` it only finds that room. */
static bool draw_words(const Book *book, cairo_t *cr, int index, PdfBox *box, Error *error) {
    const BookEntry *entry = &book->entries[index];
    const BookFonts fonts = book_fonts(book->settings->style, index, box->width);
    const Font heading = {fonts.heading.face, 10.5, fonts.heading.colour};
    Text moves = {0};
    char number[32];
    const double indent = font_width(heading, PRINT(number, "Answer %d  ", index + 1));
    if (cr) {
        draw_text(cr, heading, box->left, box->top + heading.size, ANCHOR_LEFT, number);
        draw_text(cr, font_fitted(fonts.small, entry->texts.title, box->width - indent),
                  box->left + indent, box->top + heading.size, ANCHOR_LEFT, entry->texts.title);
    }
    box_advance(box, 1.7 * heading.size);
    if (entry_is_puzzle(entry)) write_moves(&moves, &entry->doc);
    const bool ok = text_ok(&moves, error) && (!cr || fonts_check(text_string(&moves), error));
    draw_at_bottom(cr, fonts.small, entry->texts.idea, box);
    /* The moves of a very long route are left out, or they would leave the maze no room. */
    if (ok && moves.length < MAX_LINE_BYTES / 2)
        draw_at_bottom(cr, (Font){FACE_PLAIN, 1.3 * fonts.small.size, INK_BLACK},
                       text_string(&moves), box);
    text_free(&moves);
    return ok;
}

static bool can_be_followed(const Book *book, int index, PdfBox box) {
    const BookEntry *entry = &book->entries[index];
    const MazeLook look = look_of(book, index);
    const int needed = entry_is_puzzle(entry)                                    ? CELL_FOR_PUZZLE
                       : rules_any(&entry->rules) || entry->doc.maze->floors > 1 ? CELL_FOR_PIECES
                                                                                 : CELL_FOR_ROUTE;
    Error ignored;
    return draw_words(book, NULL, index, &box, &ignored) &&
           pdf_measure_maze(&entry->doc, &look, box).cell >= needed;
}

static const PageGrid *choose_grid(const Book *book, int first, PdfBox room) {
    const PageGrid *grid = &PAGE_GRIDS[PAGE_GRID_COUNT - 1];
    for (int i = 0; grid > PAGE_GRIDS && i < MIN(per_page(grid), book->count - first);)
        if (can_be_followed(book, first + i, book_slot(room, grid, i))) i++;
        else {
            grid--;
            i = 0;
        }
    return grid;
}

bool book_draw_answers(Book *book, Error *error) {
    for (int index = 0; index < book->count;) {
        const PdfBox room = book_begin_page(book, SECTION);
        const PageGrid *grid = choose_grid(book, index, room);
        for (int i = 0; i < per_page(grid) && index < book->count; i++, index++) {
            const MazeLook look = look_of(book, index);
            PdfBox box = book_slot(room, grid, i);
            if (!report_progress(book->observer, (uint64_t)book->count + (uint64_t)index,
                                 2 * (uint64_t)book->count, error) ||
                !draw_words(book, book->cr, index, &box, error) ||
                !pdf_draw_maze(book->cr, &book->entries[index].doc, &look, box, error))
                return false;
        }
    }
    return true;
}
