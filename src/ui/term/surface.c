/* The one surface that every screen draws into. output.c sends it to the terminal. */
#include "ui.h"

#include <string.h>

void surface_free(Surface *surface) {
    cell_buffer_free(&surface->frame);
    cell_buffer_free(&surface->shown);
}

bool surface_resize(Surface *surface, Rect size, Error *error) {
    Surface resized = {0};
    if (!cell_buffer_init(&resized.frame, size.rows, size.columns, error) ||
        !cell_buffer_init(&resized.shown, size.rows, size.columns, error)) {
        surface_free(&resized);
        return false;
    }
    surface_free(surface);
    *surface = resized;
    return true;
}

void begin_frame(Ui *ui) {
    const Rect size = terminal_size(), window = ui_window(ui);
    Error ignored;
    /* With no memory for the new size, frames keep the old one. */
    if ((size.rows != window.rows || size.columns != window.columns) &&
        surface_resize(&ui->surface, size, &ignored))
        canvas_free(&ui->pictures.canvas);
    pictures_configure(ui);
    cell_buffer_fill(&ui->surface.frame, theme_cell(ui, ' ', LOOK(STYLE_PLAIN)));
    ui->frame = (FrameInfo){.cursor = {-1, -1}};
}

void set_cursor(Ui *ui, int y, int x) {
    if (rect_contains(ui_window(ui), y, x)) ui->frame.cursor = (Cursor){y, x};
}

uint8_t *scratch_at(Ui *ui, int y, int x) {
    const Rect window = ui_window(ui);
    const size_t columns = (size_t)window.columns;
    Error ignored;
    void *scratch = reserve(ui->scratch, &ui->scratch_capacity, (size_t)window.rows * columns,
                            sizeof *ui->scratch, &ignored);
    if (!scratch) return NULL;
    ui->scratch = scratch;
    return rect_contains(window, y, x) ? ui->scratch[(size_t)y * columns + (size_t)x] : NULL;
}

void scratch_clear(Ui *ui, Rect area) {
    for (int y = area.top; y < area.top + area.rows; y++)
        for (int x = area.left; x < area.left + area.columns; x++) {
            uint8_t *bytes = scratch_at(ui, y, x);
            if (bytes) memset(bytes, 0, sizeof *ui->scratch);
        }
}

/* Many fonts leave a hairline above a full block or an upper half block. A coloured space and a
 * reversed lower half look the same and have none. */
static ScreenCell without_hairline(ScreenCell cell) {
    if ((cell.glyph != UPPER_HALF && cell.glyph != FULL_BLOCK) || cell.emphasis) return cell;
    if (cell.glyph == FULL_BLOCK && cell.fg != DEFAULT_COLOUR)
        return (ScreenCell){' ', 0, DEFAULT_COLOUR, cell.fg};
    cell.glyph = cell.glyph == UPPER_HALF ? LOWER_HALF : ' ';
    cell.emphasis = REVERSE;
    return cell;
}

void put_glyph(Ui *ui, int y, int x, uint32_t character, Look look) {
    if (!rect_contains(ui_window(ui), y, x)) return;
    const ScreenCell cell =
        theme_cell(ui, glyph_for(character, ui->caps.unicode, ui->caps.console), look);
    /* The console's font has no hairlines. Over SSH the blocks stay too: a coloured space needs
     * a change of colours on either side, so a maze of them takes several times the bytes. */
    const bool hides_hairlines = ui_has_half_blocks(ui) && !ui->caps.remote && !ui->caps.console;
    cell_buffer_put(&ui->surface.frame, y, x, hides_hairlines ? without_hairline(cell) : cell);
}

uint32_t first_character(const char *text) {
    return utf8_next(&text, text + strlen(text));
}
