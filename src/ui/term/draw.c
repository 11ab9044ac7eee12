/* Draws text and boxes. */
#include "ui.h"

#include <ctype.h>
#include <string.h>

enum { ELLIPSIS = 0x2026 };

/* Where to cut a text so that it fits. Part of a number, a time or a code would be mistaken for
 * another, so a word with a digit in it is left out whole. A code may also end after a colon, where
 * it is plainly unfinished. */
static const char *end_of_what_fits(const char *text, int columns) {
    const char *at = text, *const end = text + strlen(text), *word = text, *cut = text;
    for (const char *next = at;
         at < end && (columns -= character_width(utf8_next(&next, end))) >= 0; at = next)
        if (*at == ' ') cut = word = next;
        else if (*at == ':' && isalpha((unsigned char)*word)) cut = next;
    for (const char *c = word; at < end && *at != ' ' && *c && *c != ' '; c++)
        if (isdigit((unsigned char)*c)) return cut;
    return at;
}

/* Of the characters with no width, these are not combining marks. They join or separate others, or
 * choose their form or direction, and terminals disagree on what that does to the columns. */
static bool is_format_character(uint32_t c) {
    return c == 0x61c || c == 0x180e || (c >= 0x2000 && c < 0x2070) || c == 0x20e3 ||
           (c >= 0xfe00 && c < 0xfe10) || c == 0xfeff || (c >= 0xfff0 && c <= 0xffff) ||
           c >= 0xe0000;
}

static void put_combining_mark(Ui *ui, int y, int x, uint32_t mark) {
    if (ui->caps.unicode && !ui->caps.console && rect_contains(ui_window(ui), y, x) &&
        !is_format_character(mark))
        cell_buffer_add_mark(&ui->surface.frame, y, x, mark);
}

int put_text(Ui *ui, int y, int x, int room, const char *text, Look look) {
    room = MIN(room, ui_window(ui).columns - x);
    const bool cut = text_width(text) > room && room > 3;
    const int left = x;
    for (const char *end = end_of_what_fits(text, room - cut); text < end;) {
        const uint32_t c = utf8_next(&text, end);
        if (character_width(c)) put_glyph(ui, y, x, c < ' ' ? '?' : c, look);
        else if (x > left) put_combining_mark(ui, y, x - 1, c);
        x += character_width(c);
    }
    if (cut) put_glyph(ui, y, x++, ELLIPSIS, look);
    return x;
}

int put_field(Ui *ui, int y, int x, int room, const char *text, Look look) {
    return x >= 0 && text_width(text) <= MIN(room, ui_window(ui).columns - x)
               ? put_text(ui, y, x, room, text, look)
               : x;
}

void put_centred(Ui *ui, int y, Rect within, const char *text, Look look) {
    put_text(ui, y, within.left + MAX(0, within.columns - text_width(text)) / 2, within.columns,
             text, look);
}

/* A game's code has no spaces. It is broken after a separator, so that its first row cannot be
 * taken for the code of another game. A part that is longer than a row gains nothing by it. */
static bool is_break_in_code(const char *at, int columns) {
    return strchr(":,+", *at) && strcspn(at + 1, ":,+ \n") < (size_t)columns;
}

size_t line_break(const char *text, int columns) {
    const char *at = text, *const end = text + strcspn(text, "\n"), *space = NULL, *in_code = NULL;
    for (int width = 0; at < end;) {
        const char *before = at;
        if (*at == ' ') space = at;
        width += character_width(utf8_next(&at, end));
        if (width > columns && before > text)
            return (size_t)((space ? space : in_code ? in_code : before) - text);
        if (is_break_in_code(before, columns)) in_code = at;
    }
    return (size_t)(end - text);
}

int put_paragraph(Ui *ui, Rect area, const char *text, Look look) {
    int rows = 0;
    for (; *text; rows++) {
        char line[1024];
        const size_t length = line_break(text, area.columns);
        /* The last row that fits gets all the rest, so that it ends in an ellipsis. */
        PRINT(line, "%.*s", (int)(rows + 1 == area.rows ? strcspn(text, "\n") : length), text);
        if (rows < area.rows) put_centred(ui, area.top + rows, area, line, look);
        text += length + (text[length] == ' ' || text[length] == '\n');
    }
    return rows;
}

int put_sentence(Ui *ui, int y, const char *text, Look look) {
    const Rect window = ui_window(ui);
    const Rect area = {y, 0, y < 0 ? 0 : window.rows, window.columns};
    return MAX(y, 0) + MAX(1, put_paragraph(ui, area, text, look));
}

void put_blanks(Ui *ui, Rect area) {
    for (int y = 0; y < area.rows; y++)
        for (int x = 0; x < area.columns; x++)
            put_glyph(ui, area.top + y, area.left + x, ' ', LOOK(STYLE_PLAIN));
}

void put_box(Ui *ui, Rect box, const char *title, Style style, bool filled) {
    const int bottom = box.top + box.rows - 1, right = box.left + box.columns - 1;
    if (filled) put_blanks(ui, box);
    for (int y = box.top; y <= bottom; y++) {
        const bool horizontal = y == box.top || y == bottom;
        for (int x = box.left; x <= right; x += horizontal ? 1 : MAX(1, box.columns - 1)) {
            const char *corner = y == box.top ? (x == right ? "╮" : "╭") : x == right ? "╯" : "╰";
            put_glyph(ui, y, x,
                      first_character(!horizontal                   ? "│"
                                      : x == box.left || x == right ? corner
                                                                    : "─"),
                      LOOK(style));
        }
    }
    char padded[160];
    if (title)
        put_centred(ui, box.top, (Rect){0, box.left + 1, 1, box.columns - 2},
                    PRINT(padded, " %s ", title), LOOK_WITH(STYLE_ACCENT, BOLD));
}
