/* Frames that go round curses. A new size or theme spoils the screen, and so the backdrop goes. */
#include "ui.h"

#include <mazeplay/ui/term/pixels.h>

#include <string.h>

bool ui_has_pixels(const Ui *ui) {
    return ui->caps.colours && ui->caps.unicode && ui->caps.ansi_colours;
}

void draw_directly(Ui *ui) {
    if (ui->canvas.tiled || !ui_has_pixels(ui)) return;
    if (!terminal_is_as_left()) {
        draw_with_curses(ui);
        terminal_lend();
        ui->picture.on_blank_screen = true;
    }
    ui->canvas.tiled = mosaic_begin(&ui->picture.mosaic, ui->canvas.window,
                                    theme_tile(ui, ' ', LOOK(STYLE_PLAIN)));
}

static size_t frame_bytes(const CellBuffer *mosaic) {
    return (size_t)mosaic->rows * (size_t)mosaic->columns * sizeof(ScreenCell);
}

void save_backdrop(Ui *ui, uint64_t mark) {
    Picture *picture = &ui->picture;
    Error ignored;
    if (!ui->canvas.tiled) return;
    if (!picture->backdrop)
        picture->backdrop = allocate(frame_bytes(&picture->mosaic), 1, &ignored);
    if (picture->backdrop)
        memcpy(picture->backdrop, picture->mosaic.wanted, frame_bytes(&picture->mosaic));
    picture->backdrop_mark = mark;
}

bool restore_backdrop(Ui *ui, uint64_t mark) {
    Picture *picture = &ui->picture;
    const bool kept = ui->canvas.tiled && picture->backdrop && picture->backdrop_mark == mark;
    if (kept) memcpy(picture->mosaic.wanted, picture->backdrop, frame_bytes(&picture->mosaic));
    return kept;
}
