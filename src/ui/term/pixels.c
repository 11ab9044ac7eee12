/* Turns pixels into the cells of the frame. */
#include "ui.h"

bool ui_has_half_blocks(const Ui *ui) {
    return ui->caps.colours && ui->caps.unicode && ui->caps.ansi_colours;
}

bool ui_wants_flat_colours(const Ui *ui) {
    return ui->caps.remote || (ui->caps.colours < 256 && !ui->caps.true_colour);
}

bool raster_open(Ui *ui, int width, int height, Raster *raster) {
    Error ignored;
    if (width < 1 || height < 1) return false;
    Pixel *pixels = reserve(ui->pixels.pixels, &ui->pixels.capacity, (size_t)width * (size_t)height,
                            sizeof *pixels, &ignored);
    if (pixels) ui->pixels.pixels = pixels;
    *raster = (Raster){pixels, width, height};
    return pixels;
}

static ScreenCell half_blocks(TermColour above, TermColour below) {
    return (ScreenCell){above == below ? ' ' : LOWER_HALF, 0, below, above};
}

/* With 8 colours, a dim pixel is drawn as a shade character on black. */
static ScreenCell stippled(const Shades *shades, Pixel top, Pixel bottom) {
    enum { BLACK = 0, FAINTEST = 36, STEP = 52, SOLID = 3 };
    static const uint16_t dots[SOLID] = {0x2591, 0x2592, 0x2593};
    const int upper = (top.level + STEP - FAINTEST) / STEP - 1,
              lower = (bottom.level + STEP - FAINTEST) / STEP - 1, brightest = MAX(upper, lower);
    const TermColour above = upper < 1 ? BLACK : shade_of(shades, top),
                     below = lower < 1 ? BLACK : shade_of(shades, bottom),
                     brighter = shade_of(shades, upper > lower ? top : bottom);
    if (brightest < 0) return (ScreenCell){' ', 0, BLACK, BLACK};
    if (brightest < SOLID) return (ScreenCell){dots[brightest], 0, brighter, BLACK};
    return half_blocks(above, below);
}

/* A change of colours costs about 20 bytes. An upper half block with the colours swapped looks
 * the same as a lower one, but for a hairline in many fonts, and may match its neighbour. */
static void flip_half_blocks(ScreenCell *row, int count) {
    for (int x = 1; x < count; x++)
        if (row[x].glyph == LOWER_HALF && row[x].fg == row[x - 1].bg)
            row[x] = (ScreenCell){UPPER_HALF, 0, row[x].bg, row[x].fg};
}

/* To save a change of colours, a run of blanks takes the foreground of a neighbour that has the
 * same background. */
static void colour_blanks(ScreenCell *row, int count) {
    for (int x = 0, end; x < count; x = MAX(end, x + 1)) {
        const TermColour bg = row[x].bg;
        for (end = x; end < count && is_blank(row[end]) && row[end].bg == bg;) end++;
        const TermColour fg = x && row[x - 1].bg == bg           ? row[x - 1].fg
                              : end < count && row[end].bg == bg ? row[end].fg
                                                                 : DEFAULT_COLOUR;
        for (int i = x; i < end; i++) row[i].fg = fg;
    }
}

void raster_show(Ui *ui, const Raster *raster, int top, int left) {
    const Rect window = ui_window(ui);
    const Rect area = {top, left, MIN(raster->height / 2, window.rows - top),
                       MIN(raster->width, window.columns - left)};
    /* A true colour takes nearly twice the bytes of one of the 256. */
    const bool true_colour = ui->caps.true_colour && !(ui->caps.remote && ui->caps.colours == 256);
    const bool shaded = true_colour || ui->caps.colours == 256;
    Shades *shades = &ui->pixels.shades;
    if (!ui->pixels.has_shades) shades_init(shades, ui->caps.colours, true_colour);
    ui->pixels.has_shades = true;
    ui->frame.has_true_colour |= true_colour;
    Rect *picture = &ui->frame.picture;
    if (picture->rows) picture->rows = area.top + area.rows - picture->top;
    else *picture = area;
    for (int y = 0; y < area.rows; y++) {
        const Pixel *pair = raster->pixels + (size_t)2 * (size_t)y;
        for (int x = 0; x < area.columns; x++, pair += raster->height)
            cell_buffer_put(&ui->surface.frame, top + y, left + x,
                            shaded
                                ? half_blocks(shade_of(shades, pair[0]), shade_of(shades, pair[1]))
                                : stippled(shades, pair[0], pair[1]));
        ScreenCell *row = cell_buffer_row(&ui->surface.frame, top + y) + left;
        if (ui->caps.remote) flip_half_blocks(row, area.columns);
        colour_blanks(row, area.columns);
    }
}
