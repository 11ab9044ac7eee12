/* A grid of character cells, each with its glyph and its colours. */
#ifndef UI_TERM_CELL_BUFFER_H
#define UI_TERM_CELL_BUFFER_H

#include "hues.h"

#include <wchar.h>

/* An emphasis besides those of a Look, which stands in for a faded colour where there is none. */
enum { DIM = UNDERLINE << 1 };
/* The only emphasis of a blank cell that a picture covers. */
enum { PICTURE = DIM << 1 };
/* The glyph of the cell that the right half of a double-width character covers. */
enum { WIDE_TAIL = 0 };

/* It has no padding, so cells can be compared with memcmp. */
typedef struct {
    uint32_t glyph : 24, emphasis : 8;
    TermColour fg, bg;
} ScreenCell;

/* What a cleared screen holds. */
#define EMPTY_CELL ((ScreenCell){' ', 0, DEFAULT_COLOUR, DEFAULT_COLOUR})

/* A blank shows only its background, so its foreground may be any colour. */
static inline bool is_blank(ScreenCell cell) {
    return cell.glyph == ' ' && !cell.emphasis;
}

static inline bool is_picture(ScreenCell cell) {
    return cell.emphasis == PICTURE;
}

static inline bool same_attributes(ScreenCell a, ScreenCell b) {
    return a.fg == b.fg && a.bg == b.bg && a.emphasis == b.emphasis;
}

static inline bool same_cell(ScreenCell a, ScreenCell b) {
    return a.glyph == b.glyph && same_attributes(a, b);
}

/* {0} is empty. */
typedef struct {
    ScreenCell *cells; /* row by row */
    int rows, columns;
} CellBuffer;

static inline ScreenCell *cell_buffer_row(const CellBuffer *buffer, int y) {
    return buffer->cells + (size_t)y * (size_t)buffer->columns;
}

bool cell_buffer_init(CellBuffer *buffer, int rows, int columns, Error *error);
void cell_buffer_free(CellBuffer *buffer);
void cell_buffer_fill(CellBuffer *buffer, ScreenCell cell);
/* The position must be inside the buffer. A double-width character takes the next cell too, and
 * becomes a space if it loses either half. A character with no width of its own becomes '?'. */
void cell_buffer_put(CellBuffer *buffer, int y, int x, ScreenCell cell);
/* Adds a combining mark to the character that covers this cell. It is left out if that has too many
 * already, or if too many different combinations have been drawn. */
void cell_buffer_add_mark(CellBuffer *buffer, int y, int x, uint32_t mark);

/* A character and its marks, and then zeros. curses takes no more for one cell. */
enum { MAX_GLYPH_CHARACTERS = 5 };
typedef struct {
    wchar_t characters[MAX_GLYPH_CHARACTERS + 1];
} GlyphText;
GlyphText glyph_text(uint32_t glyph);

/* In these, both buffers have the same size. */
void cell_buffer_copy(CellBuffer *to, const CellBuffer *from);
void cell_buffer_copy_row(CellBuffer *to, const CellBuffer *from, int y);
bool cell_buffer_same_row(const CellBuffer *a, const CellBuffer *b, int y);

#endif
