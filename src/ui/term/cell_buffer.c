#include "cell_buffer.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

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

void cell_buffer_copy(CellBuffer *to, const CellBuffer *from) {
    memcpy(to->cells, from->cells, (size_t)to->rows * row_bytes(to));
}

void cell_buffer_copy_row(CellBuffer *to, const CellBuffer *from, int y) {
    memcpy(cell_buffer_row(to, y), cell_buffer_row(from, y), row_bytes(to));
}

bool cell_buffer_same_row(const CellBuffer *a, const CellBuffer *b, int y) {
    return memcmp(cell_buffer_row(a, y), cell_buffer_row(b, y), row_bytes(a)) == 0;
}
