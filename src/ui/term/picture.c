/* Decides whether there are pictures, and lends the canvas to painters. */
#include "ui.h"

#include <mazeplay/store/hosted.h>

#include <stdlib.h>
#include <string.h>

enum { MAX_CANVAS_PIXELS = 16 << 20 };

Graphics graphics_wanted(const Ui *ui) {
    const int *chosen = ui->options.settings->chosen;
    const Graphics wanted =
        ui->options.has_graphics ? ui->options.graphics : (Graphics)chosen[GRAPHICS];
    const bool prefers_text = !ui->caps.colours || characters_wanted(ui) == CHARACTERS_ASCII ||
                              chosen[WALLS] != WALLS_AUTO;
    if (ui->pictures.failed || !ui->caps.ansi) return GRAPHICS_TEXT;
    return wanted == GRAPHICS_AUTO &&
                   (prefers_text || ui->pictures.too_slow || !protocol_worth_asking())
               ? GRAPHICS_TEXT
               : wanted;
}

/* A canvas that would be too large has half the resolution, or a third, and is stretched. */
static CellSize canvas_cell_size(const Ui *ui, CellSize real, int64_t cells) {
    const int64_t most = ui->options.hosted ? MIN(HOSTED_CANVAS_PIXELS, cells * HOSTED_CELL_PIXELS)
                                            : MAX_CANVAS_PIXELS;
    CellSize size = real;
    for (int scale = 2; cells * size.width * size.height > most; scale++)
        size = (CellSize){(real.width + scale - 1) / scale, (real.height + scale - 1) / scale};
    return size;
}

void pictures_configure(Ui *ui) {
    Pictures *pictures = &ui->pictures;
    const Replies *replies = keyboard_replies(ui->loop.keyboard);
    const Rect window = ui_window(ui);
    const int64_t cells = (int64_t)window.rows * window.columns;
    Protocol protocol = protocol_choose(graphics_wanted(ui), replies);
    if (ui->options.hosted &&
        cells * protocol.cell.width * protocol.cell.height > HOSTED_WINDOW_PIXELS)
        protocol.kind = GRAPHICS_TEXT;
    const uint32_t background = ui_style_rgb(ui, STYLE_NONE);
    if (protocol.kind == GRAPHICS_TEXT)
        protocol = (Protocol){.kind = GRAPHICS_TEXT, .cell = {1, 2}};
    const bool same = memcmp(&protocol, &pictures->protocol, sizeof protocol) == 0 &&
                      background == pictures->background;
    pictures->cell = canvas_cell_size(ui, protocol.cell, cells);
    if (same) return;
    if (pictures->canvas.cells) terminal_redraw();
    canvas_free(&pictures->canvas);
    pictures->protocol = protocol;
    pictures->background = background;
}

void pictures_free(Pictures *pictures) {
    canvas_free(&pictures->canvas);
    free(pictures->layers.layers);
    text_free(&pictures->out);
}

bool ui_shows_pictures(const Ui *ui) {
    const Graphics kind = ui->pictures.protocol.kind;
    return (kind == GRAPHICS_SIXEL || kind == GRAPHICS_KITTY) && !ui->pictures.failed;
}

CellSize ui_cell_size(const Ui *ui) {
    return ui->pictures.cell;
}

void ui_give_up_pictures(Ui *ui, const Error *error) {
    ui->pictures.failed = ui->loop.must_repaint = true;
    ui_notify(ui, "Pictures failed, so text is shown instead: %s", error->text);
}

bool picture_open(Ui *ui, Rect area, Picture *picture) {
    WindowCanvas *canvas = &ui->pictures.canvas;
    const Rect window = ui_window(ui);
    const int top = MAX(area.top, 0), left = MAX(area.left, 0);
    area = (Rect){top, left, MIN(area.top + area.rows, window.rows - 1) - top,
                  MIN(area.left + area.columns, window.columns) - left};
    if (!ui_shows_pictures(ui) || area.rows < 1 || area.columns < 1) return false;
    Error error;
    if (!canvas->cells && !canvas_init(canvas, window, ui->pictures.cell, &error)) {
        ui_give_up_pictures(ui, &error);
        return false;
    }
    ScreenCell claimed = theme_cell(ui, ' ', LOOK(STYLE_PLAIN));
    claimed.emphasis = PICTURE;
    for (int y = top; y < top + area.rows; y++)
        for (int x = left; x < left + area.columns; x++)
            cell_buffer_put(&ui->surface.frame, y, x, claimed);
    const PixelArea pixels = canvas_area(canvas, area);
    *picture =
        (Picture){ui,           area,          canvas->pixels + (pixels.pixels - canvas->pixels),
                  pixels.width, pixels.height, pixels.stride};
    return true;
}

bool picture_needs_drawing(const Picture *picture, int row, int column, uint64_t content) {
    CanvasCell *cell = canvas_cell(&picture->ui->pictures.canvas, picture->area.top + row,
                                   picture->area.left + column);
    content += !content;
    if (cell->content == content) return false;
    cell->content = content;
    cell->drawn = 0;
    return true;
}
