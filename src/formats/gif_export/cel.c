#include "cel.h"

#include <mazeplay/base/lettering.h>

#include <string.h>

enum { TYPE_STEP = 2 };

void cel_palette(Tint palette[GIF_TINTS]) {
    /* The marks differ in lightness too, for eyes that mix up hues. */
    static const Tint washes[GIF_TINTS - INKS] = {
        {200, 200, 205}, {214, 232, 255}, {255, 200, 70},  {90, 205, 170},  {235, 195, 205},
        {200, 30, 160},  {20, 80, 210},   {85, 85, 90},    {255, 170, 160}, {255, 205, 130},
        {245, 235, 120}, {185, 230, 120}, {125, 220, 150}, {120, 225, 215}, {130, 200, 255},
        {160, 165, 255}, {205, 160, 250}, {250, 165, 220}, {215, 180, 140}, {150, 190, 140},
        {225, 130, 130}};
    memcpy(palette, INK_TINTS, sizeof INK_TINTS);
    memcpy(palette + INKS, washes, sizeof washes);
}

static Area clip(const Cel *cel, Area area) {
    const int left = MAX(0, area.left), top = MAX(0, area.top);
    return (Area){left, top, MAX(0, MIN(CEL_WIDTH, area.left + area.width) - left),
                  MIN(cel->height, area.top + area.height) - top};
}

static uint8_t *pixel_at(const Cel *cel, int x, int y) {
    return cel->pixels + (ptrdiff_t)y * CEL_WIDTH + x;
}

void cel_fill(const Cel *cel, Area area, uint8_t ink) {
    area = clip(cel, area);
    for (int y = area.top; area.width && y < area.top + area.height; y++)
        memset(pixel_at(cel, area.left, y), ink, (size_t)area.width);
}

void cel_disc(const Cel *cel, Area square, uint8_t ink) {
    const int size = square.width;
    for (int row = 0, v = 1 - size; row < size; row++, v += 2) {
        int inset = 0;
        while (25 * (v * v + (size - 1 - 2 * inset) * (size - 1 - 2 * inset)) > 16 * size * size &&
               2 * inset < size)
            inset++;
        cel_fill(cel, (Area){square.left + inset, square.top + row, size - 2 * inset, 1}, ink);
    }
}

void cel_stamp(const Cel *cel, Area square, const Maze *maze, Cell cell, const Piece *piece) {
    const Area inside = clip(cel, square);
    const int size = square.width;
    for (int y = inside.top; y < inside.top + inside.height; y++) {
        for (int x = inside.left; x < inside.left + inside.width; x++) {
            const int u = 2 * (x - square.left) + 1 - size, v = 2 * (y - square.top) + 1 - size;
            const Ink ink =
                piece ? piece_ink(piece, u, v, size, INK_PAPER) : cell_ink(maze, cell, u, v, size);
            if (ink != INK_PAPER) *pixel_at(cel, x, y) = (uint8_t)ink;
        }
    }
}

int cel_text_width(const char *text) {
    return (int)strlen(text) * LETTER_ADVANCE * TYPE_STEP;
}

void cel_text(const Cel *cel, Area line, int along, uint8_t ink, const char *text) {
    line = clip(cel, line);
    const int step = cel_text_width(text) <= line.width ? TYPE_STEP : 1,
              width = MIN(line.width, cel_text_width(text) / TYPE_STEP * step),
              left = line.left + (line.width - width) * along / 2,
              above = (LINE_HEIGHT - LETTER_HEIGHT * step) / 2 + 1;
    for (int y = 0; y < line.height; y++)
        letter_row(text, step, y - above, ink, pixel_at(cel, left, line.top + y), width);
}

void cel_heading(const Cel *cel, const char *left, const char *right, int room) {
    Area line = {CEL_MARGIN, CEL_MARGIN / 2, CEL_WIDTH - 2 * CEL_MARGIN, LINE_HEIGHT};
    cel_fill(cel, line, INK_PAPER);
    cel_text(cel, line, 2, WASH_TEXT, right);
    line.width -= (room + 1) * cel_text_width(" ");
    cel_text(cel, line, 0, INK_WALL, left);
}
