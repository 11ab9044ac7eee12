/* Where a glyph goes: onto curses' screen, or into the mosaic of a frame that is sent directly. */
#include "ui.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>

static short curses_colour(Colour colour) {
    return (short)(colour == DEFAULT_COLOUR ? -1 : (int)colour);
}

static short pair_for(Ui *ui, Look look) {
    short *known = &ui->palette.pair_of[look.style][look.background];
    if (*known || !theme_has_colour(ui)) return (short)MAX(*known - 1, 0);
    const ScreenCell tile = theme_tile(ui, ' ', look);
    const short front = curses_colour(tile.fg), back = curses_colour(tile.bg);
    short pair = 0;
    while (pair < ui->palette.count &&
           (ui->palette.colours[pair][0] != front || ui->palette.colours[pair][1] != back))
        pair++;
    if (pair >= MIN(MOST_PAIRS, COLOR_PAIRS)) return 0;
    if (pair == ui->palette.count) {
        ui->palette.colours[ui->palette.count][0] = front;
        ui->palette.colours[ui->palette.count++][1] = back;
        init_pair(pair, front, back);
    }
    *known = (short)(pair + 1);
    return pair;
}

void theme_apply(Ui *ui) {
    memset(ui->palette.pair_of, 0, sizeof ui->palette.pair_of);
    ui->palette.colours[0][0] = ui->palette.colours[0][1] = curses_colour(DEFAULT_COLOUR);
    ui->palette.count = 1;
    terminal_redraw();
}

void clear_window(Ui *ui) {
    erase();
    for (int y = 0; pair_for(ui, LOOK(STYLE_PLAIN)) && y < LINES; y++)
        mvchgat(y, 0, -1, A_NORMAL, pair_for(ui, LOOK(STYLE_PLAIN)), NULL);
}

void picture_free(Picture *picture) {
    mosaic_free(&picture->mosaic);
    free(picture->backdrop);
    picture->backdrop = NULL;
    free(picture->pixels);
    picture->pixels = NULL;
    picture->capacity = 0;
}

void draw_with_curses(Ui *ui) {
    if (!terminal_is_lent()) return;
    picture_free(&ui->picture);
    terminal_take_back();
    clear_window(ui);
}

void scroll_area(Ui *ui, Rect area, int down, int right, Style style) {
    if (ui->canvas.tiled && !ui->picture.on_blank_screen && terminal_can_slide())
        ui->picture.mosaic.slide = (Slide){area, down, right};
    /* curses finds a shift up or down by itself. */
    if (ui->canvas.tiled) return;
    const bool blanks_look_alike = theme_tile(ui, ' ', LOOK(style)).bg == DEFAULT_COLOUR;
    terminal_slide(area, right, (short)(blanks_look_alike ? pair_for(ui, LOOK(style)) : 0));
}

uint32_t first_character(const char *text) {
    return utf8_next(&text, text + strlen(text));
}

void put_glyph(Ui *ui, int y, int x, uint32_t character, Look look) {
    if (!rect_contains(ui->canvas.window, y, x)) return;
    const uint32_t glyph = glyph_for(character, ui->caps.unicode, ui->caps.console);
    const ScreenCell tile = theme_tile(ui, glyph, look);
    if (ui->canvas.tiled) {
        *mosaic_at(&ui->picture.mosaic, y, x) = without_hairlines(tile);
        return;
    }
    draw_with_curses(ui);
    const wchar_t text[] = {(wchar_t)glyph, 0};
    const unsigned emphasis = tile.emphasis;
    attr_t attributes = (emphasis & BOLD ? A_BOLD : 0) | (emphasis & REVERSE ? A_REVERSE : 0) |
                        (emphasis & UNDERLINE ? A_UNDERLINE : 0);
    if (!theme_has_colour(ui) && look.style == STYLE_FADED) attributes |= A_DIM;
    cchar_t cell;
    if (setcchar(&cell, text, attributes, pair_for(ui, look), NULL) == OK) mvadd_wch(y, x, &cell);
}
