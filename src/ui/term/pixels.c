/* From pixels to the tiles of a mosaic. */
#include "ui.h"

bool ui_wants_flat_colours(const Ui *ui) {
    return ui->caps.remote || (ui->caps.colours < 256 && !ui->caps.true_colour);
}

bool raster_open(Ui *ui, int width, int height, Raster *raster) {
    Picture *picture = &ui->picture;
    Error ignored;
    if (width < 1 || height < 1) return false;
    draw_directly(ui);
    if (!ui->canvas.tiled) draw_with_curses(ui);
    Pixel *pixels = reserve(picture->pixels, &picture->capacity, (size_t)width * (size_t)height,
                            sizeof *pixels, &ignored);
    if (pixels) picture->pixels = pixels;
    *raster = (Raster){pixels, width, height};
    return pixels;
}

/* With 8 colours a shade is so many dots on black. */
static ScreenCell stippled(const Shades *shades, Pixel top, Pixel bottom) {
    enum { BLACK = 0, FAINTEST = 36, STEP = 52, SOLID = 3 };
    static const uint16_t dots[SOLID] = {0x2591, 0x2592, 0x2593};
    const int upper = (top.level + STEP - FAINTEST) / STEP - 1,
              lower = (bottom.level + STEP - FAINTEST) / STEP - 1, most = MAX(upper, lower);
    const Colour above = upper < 1 ? BLACK : shade_of(shades, top),
                 below = lower < 1 ? BLACK : shade_of(shades, bottom),
                 brighter = shade_of(shades, upper > lower ? top : bottom);
    if (most < 0) return (ScreenCell){' ', 0, BLACK, BLACK};
    if (most < SOLID) return (ScreenCell){dots[most], 0, brighter, BLACK};
    return (ScreenCell){above == below ? ' ' : LOWER_HALF, 0, below, above};
}

void raster_show(Ui *ui, const Raster *raster, int top, int left) {
    Picture *picture = &ui->picture;
    const Rect window = ui->canvas.window;
    const Rect area = {top, left, MIN(raster->height / 2, window.rows - top),
                       MIN(raster->width, window.columns - left)};
    /* A true colour is nearly twice as long to send. */
    const bool true_colour = ui->caps.true_colour && !(ui->caps.remote && ui->caps.colours == 256);
    const bool shaded = true_colour || ui->caps.colours == 256;
    if (!picture->mixed) shades_mix(&picture->shades, ui->caps.colours, true_colour);
    picture->mixed = true;
    Rect *pictured = &ui->canvas.pictured;
    if (!ui->canvas.tiled) return;
    if (pictured->rows) pictured->rows = area.top + area.rows - pictured->top;
    else *pictured = area;
    for (int y = 0; y < area.rows; y++) {
        ScreenCell *tile = mosaic_at(&picture->mosaic, top + y, left);
        const Pixel *pair = raster->pixels + (size_t)2 * (size_t)y;
        for (int x = 0; x < area.columns; x++, pair += raster->height) {
            const Colour above = shade_of(&picture->shades, pair[0]),
                         below = shade_of(&picture->shades, pair[1]);
            tile[x] = shaded ? (ScreenCell){above == below ? ' ' : LOWER_HALF, 0, below, above}
                             : stippled(&picture->shades, pair[0], pair[1]);
        }
    }
}
