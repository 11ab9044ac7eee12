#include "ui.h"

#include <mazeplay/ui/term/half_blocks.h>

#include <stdlib.h>

enum { ANSI_BLACK = 0 };

bool blocks_available(const Ui *ui) {
    return ui_has_half_blocks(ui) && ui->caps.colours == 256 && !ui->caps.console;
}

bool blocks_open(BlockCanvas *canvas, Rect area) {
    *canvas = (BlockCanvas){.area = area};
    if (area.rows < 1 || area.columns < 1) return false;
    canvas->cells = calloc((size_t)area.rows * (size_t)area.columns, sizeof *canvas->cells);
    return canvas->cells;
}

static BlockCell *cell_at(const BlockCanvas *canvas, int x, int y) {
    return &canvas->cells[(size_t)(y / 2) * (size_t)canvas->area.columns + (size_t)x];
}

static bool contains(const BlockCanvas *canvas, int x, int y) {
    return x >= 0 && y >= 0 && x < canvas->area.columns && y < 2 * canvas->area.rows;
}

static PixelRect clipped(const BlockCanvas *canvas, PixelRect rect) {
    const int x = MAX(rect.x, 0), y = MAX(rect.y, 0);
    return (PixelRect){x, y, MIN(rect.x + rect.width, canvas->area.columns) - x,
                       MIN(rect.y + rect.height, 2 * canvas->area.rows) - y};
}

void blocks_fill(const BlockCanvas *canvas, PixelRect rect, XtermColour colour) {
    rect = clipped(canvas, rect);
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            BlockCell *cell = cell_at(canvas, x, y);
            cell->halves[y % 2] = colour;
            cell->glyph = 0;
        }
}

void blocks_set_usual_pair(const BlockCanvas *canvas, PixelRect rect, ColourPair pair) {
    rect = clipped(canvas, rect);
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++) cell_at(canvas, x, y)->usual = pair;
}

XtermColour blocks_pixel(const BlockCanvas *canvas, int x, int y) {
    return contains(canvas, x, y) ? cell_at(canvas, x, y)->halves[y % 2] : TRANSPARENT;
}

void blocks_glyph(const BlockCanvas *canvas, int x, int y, uint16_t glyph, XtermColour ink) {
    if (!contains(canvas, x, y)) return;
    BlockCell *cell = cell_at(canvas, x, y);
    cell->halves[!(y % 2)] = cell->halves[y % 2];
    cell->glyph = glyph;
    cell->ink = ink;
}

XtermColour style_xterm_colour(const Ui *ui, Style style) {
    const TermColour colour = theme_cell(ui, ' ', LOOK(style)).fg;
    return (XtermColour)(colour == DEFAULT_COLOUR ? TRANSPARENT : MAX(colour, XTERM_BLACK));
}

/* Many fonts leave a hairline above a full block or an upper half block, so those are used only
 * where they save bytes on a remote terminal. */
static ScreenCell screen_cell(const Ui *ui, BlockCell cell, TermColour background) {
    const TermColour upper = cell.halves[0] ? cell.halves[0] : background,
                     lower = cell.halves[1] ? cell.halves[1] : background;
    const bool saves_bytes = ui->caps.remote && cell.usual.fg;
    /* The black of the first eight colours takes half the bytes, and is dark enough for text. */
    if (cell.glyph && ui->caps.remote)
        return (ScreenCell){cell.glyph, 0, cell.ink == XTERM_BLACK ? ANSI_BLACK : cell.ink, upper};
    if (cell.glyph) return (ScreenCell){cell.glyph, cell.glyph > '~' ? 0 : BOLD, cell.ink, upper};
    if (upper == lower && saves_bytes && upper == cell.usual.fg)
        return (ScreenCell){FULL_BLOCK, 0, upper, cell.usual.bg};
    if (upper == lower) return (ScreenCell){' ', 0, cell.usual.fg ? cell.usual.fg : upper, upper};
    if (saves_bytes && cell.halves[0] &&
        (upper == cell.usual.fg || lower == cell.usual.bg || !cell.halves[1]))
        return (ScreenCell){UPPER_HALF, 0, upper, lower};
    /* The terminal's own background can be had as a foreground only in reverse. */
    if (lower == DEFAULT_COLOUR) return (ScreenCell){LOWER_HALF, REVERSE, upper, lower};
    return (ScreenCell){LOWER_HALF, 0, lower, upper};
}

void blocks_show(BlockCanvas *canvas, Ui *ui) {
    const Rect area = canvas->area, window = ui_window(ui);
    const TermColour background = theme_cell(ui, ' ', LOOK(STYLE_PLAIN)).bg;
    for (int y = 0; y < area.rows; y++)
        for (int x = 0; x < area.columns; x++) {
            const BlockCell cell = *cell_at(canvas, x, 2 * y);
            if ((cell.glyph || cell.halves[0] || cell.halves[1]) &&
                rect_contains(window, area.top + y, area.left + x))
                cell_buffer_put(&ui->surface.frame, area.top + y, area.left + x,
                                screen_cell(ui, cell, background));
        }
    free(canvas->cells);
    canvas->cells = NULL;
}
