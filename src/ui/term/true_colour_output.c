/* Sends a frame that has true colour in it. curses cannot: the usual terminfo entries describe only
 * 256 colours, even for terminals that show more. So the cells that have changed are written here,
 * as the control sequences of ECMA-48. */
#include "output.h"
#include "terminal.h"

/* The most that one cell takes, with the move and the change of attributes before it. */
enum { MAX_CELL_BYTES = 96 + 4 * MAX_GLYPH_CHARACTERS };

typedef struct {
    ScreenCell pen; /* has the attributes that the terminal writes with */
    Cursor cursor;  /* `y` is -1 while its position is unknown */
    size_t length;
    char bytes[16 << 10];
} Writer;

static void flush(Writer *writer) {
    terminal_write(writer->bytes, writer->length);
    writer->length = 0;
}

static void make_room(Writer *writer) {
    if (writer->length + MAX_CELL_BYTES > sizeof writer->bytes) flush(writer);
}

static void begin_sequence(Writer *writer) {
    writer->bytes[writer->length++] = '\033';
    writer->bytes[writer->length++] = '[';
}

/* A frame can have 100,000 of these, which is too many for printf. `number` is below 10,000. */
static void add_parameter(Writer *writer, unsigned number) {
    char *at = writer->bytes + writer->length;
    if (number >= 1000) *at++ = (char)('0' + number / 1000 % 10);
    if (number >= 100) *at++ = (char)('0' + number / 100 % 10);
    if (number >= 10) *at++ = (char)('0' + number / 10 % 10);
    *at++ = (char)('0' + number % 10);
    *at++ = ';';
    writer->length = (size_t)(at - writer->bytes);
}

/* `final` takes the place of the semicolon after the last parameter. */
static void end_sequence(Writer *writer, char final) {
    writer->bytes[writer->length - 1] = final;
}

enum { SGR_FOREGROUND = 30, SGR_BACKGROUND = 40 };

static void add_colour(Writer *writer, unsigned base, TermColour colour) {
    enum { EXTENDED = 8, DEFAULT = 9, BY_RGB = 2, BY_INDEX = 5 };
    if (colour < 8 || colour == DEFAULT_COLOUR) {
        add_parameter(writer, base + (colour < 8 ? colour : DEFAULT));
        return;
    }
    add_parameter(writer, base + EXTENDED);
    add_parameter(writer, colour & TRUE_COLOUR ? BY_RGB : BY_INDEX);
    for (int shift = colour & TRUE_COLOUR ? 16 : 0; shift >= 0; shift -= 8)
        add_parameter(writer, colour >> shift & 0xff);
}

static void set_attributes(Writer *writer, ScreenCell cell) {
    if (same_attributes(cell, writer->pen)) return;
    begin_sequence(writer);
    if (cell.emphasis != writer->pen.emphasis) {
        add_parameter(writer, 0);
        if (cell.emphasis & BOLD) add_parameter(writer, 1);
        if (cell.emphasis & UNDERLINE) add_parameter(writer, 4);
        if (cell.emphasis & REVERSE) add_parameter(writer, 7);
        writer->pen = EMPTY_CELL;
    }
    if (cell.fg != writer->pen.fg) add_colour(writer, SGR_FOREGROUND, cell.fg);
    if (cell.bg != writer->pen.bg) add_colour(writer, SGR_BACKGROUND, cell.bg);
    end_sequence(writer, 'm');
    writer->pen = cell;
}

static void move_to(Writer *writer, int y, int x) {
    if (writer->cursor.y == y && writer->cursor.x == x) return;
    begin_sequence(writer);
    add_parameter(writer, (unsigned)y + 1);
    add_parameter(writer, (unsigned)x + 1);
    end_sequence(writer, 'H');
    writer->cursor = (Cursor){y, x};
}

static void write_cell(Writer *writer, int y, int x, ScreenCell cell, bool is_last) {
    make_room(writer);
    move_to(writer, y, x);
    set_attributes(writer, cell);
    if (is_last) {
        /* A character in the bottom right corner could scroll the screen. Erasing the corner gives
         * it its background at least. */
        begin_sequence(writer);
        writer->bytes[writer->length++] = 'K';
        return;
    }
    const GlyphText text = glyph_text(cell.glyph);
    for (const wchar_t *character = text.characters; *character; character++)
        writer->length += utf8_put((uint32_t)*character, writer->bytes + writer->length);
    /* After a double-width character this is one short, so the next cell is moved to. */
    writer->cursor.x++;
}

void true_colour_send(const CellBuffer *frame, const CellBuffer *shown, Cursor cursor) {
    Writer writer = {.pen = EMPTY_CELL, .cursor = {-1, -1}};
    for (int y = 0; y < frame->rows; y++) {
        const ScreenCell *row = cell_buffer_row(frame, y), *old = cell_buffer_row(shown, y);
        for (int x = 0; x < frame->columns; x++)
            if (!same_cell(row[x], old[x]) && row[x].glyph != WIDE_TAIL)
                write_cell(&writer, y, x, row[x], y + 1 == frame->rows && x + 1 == frame->columns);
    }
    make_room(&writer);
    set_attributes(&writer, EMPTY_CELL);
    if (cursor.y >= 0) move_to(&writer, cursor.y, cursor.x);
    flush(&writer);
}
