#include "cell_buffer.h"

#include <stdlib.h>
#include <string.h>

/* A cell has room for one number. So a character with marks is kept here, and its glyph is a number
 * beyond Unicode's. */
enum { FIRST_MARKED_GLYPH = 0x110000, MAX_MARKED_GLYPHS = 2048 };
static GlyphText marked_glyphs[MAX_MARKED_GLYPHS];
static uint32_t marked_glyph_count;

static size_t row_bytes(const CellBuffer *buffer) {
    return (size_t)buffer->columns * sizeof(ScreenCell);
}

bool cell_buffer_init(CellBuffer *buffer, int rows, int columns, Error *error) {
    *buffer = (CellBuffer){.rows = rows, .columns = columns};
    buffer->cells = allocate((size_t)rows, row_bytes(buffer), error);
    return buffer->cells;
}

void cell_buffer_free(CellBuffer *buffer) {
    free(buffer->cells);
    *buffer = (CellBuffer){0};
}

void cell_buffer_fill(CellBuffer *buffer, ScreenCell cell) {
    const ScreenCell *const end = cell_buffer_row(buffer, buffer->rows);
    for (ScreenCell *at = buffer->cells; at < end; at++) *at = cell;
}

/* Nearly every glyph is ASCII, a dot, a line or a block, and for those wcwidth need not
 * be asked. */
static int width_of(uint32_t glyph) {
    const bool common =
        (glyph >= ' ' && glyph <= '~') || glyph == u'·' || (glyph >= 0x2500 && glyph <= 0x259f);
    return common ? 1 : wcwidth((wchar_t)glyph);
}

void cell_buffer_put(CellBuffer *buffer, int y, int x, ScreenCell cell) {
    ScreenCell *row = cell_buffer_row(buffer, y);
    const int width = width_of(cell.glyph), end = x + MAX(width, 1);
    if (width < 1) cell.glyph = '?';
    if (end > buffer->columns) return;
    if (row[x].glyph == WIDE_TAIL) row[x - 1].glyph = ' ';
    if (end < buffer->columns && row[end].glyph == WIDE_TAIL) row[end].glyph = ' ';
    for (; x < end; x++, cell.glyph = WIDE_TAIL) row[x] = cell;
}

GlyphText glyph_text(uint32_t glyph) {
    const uint32_t index = glyph - FIRST_MARKED_GLYPH;
    return index < marked_glyph_count ? marked_glyphs[index] : (GlyphText){{(wchar_t)glyph}};
}

void cell_buffer_add_mark(CellBuffer *buffer, int y, int x, uint32_t mark) {
    ScreenCell *cell = &cell_buffer_row(buffer, y)[x];
    if (cell->glyph == WIDE_TAIL) cell--;
    GlyphText text = glyph_text(cell->glyph);
    const size_t length = wcslen(text.characters);
    if (length == MAX_GLYPH_CHARACTERS) return;
    text.characters[length] = (wchar_t)mark;
    uint32_t index = 0;
    while (index < marked_glyph_count &&
           wcscmp(marked_glyphs[index].characters, text.characters) != 0)
        index++;
    if (index == MAX_MARKED_GLYPHS) return;
    marked_glyphs[index] = text;
    marked_glyph_count = MAX(marked_glyph_count, index + 1);
    cell->glyph = (FIRST_MARKED_GLYPH + index) & 0xffffff;
}

void cell_buffer_copy(CellBuffer *to, const CellBuffer *from) {
    memcpy(to->cells, from->cells, (size_t)to->rows * row_bytes(to));
}

void cell_buffer_copy_row(CellBuffer *to, const CellBuffer *from, int y) {
    memcpy(cell_buffer_row(to, y), cell_buffer_row(from, y), row_bytes(to));
}

bool cell_buffer_same_row(const CellBuffer *a, const CellBuffer *b, int y) {
    return memcmp(cell_buffer_row(a, y), cell_buffer_row(b, y), row_bytes(a)) == 0;
}
