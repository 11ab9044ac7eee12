#include "frame.h"

#include <mazeplay/base/stroke_font.h>

#include <string.h>

enum { TEXT_SCALE = 2 };

void frame_palette(Rgb palette[GIF_COLOURS]) {
    /* The marks differ in lightness as well as in hue, for colour-blind viewers. */
    static const Rgb extra_colours[GIF_COLOURS - PAL_COUNT] = {
        {200, 200, 205}, {214, 232, 255}, {255, 200, 70},  {90, 205, 170},  {235, 195, 205},
        {200, 30, 160},  {20, 80, 210},   {85, 85, 90},    {255, 170, 160}, {255, 205, 130},
        {245, 235, 120}, {185, 230, 120}, {125, 220, 150}, {120, 225, 215}, {130, 200, 255},
        {160, 165, 255}, {205, 160, 250}, {250, 165, 220}, {215, 180, 140}, {150, 190, 140},
        {225, 130, 130}};
    memcpy(palette, IMAGE_PALETTE, sizeof IMAGE_PALETTE);
    memcpy(palette + PAL_COUNT, extra_colours, sizeof extra_colours);
}

static FrameRect clip(const Frame *frame, FrameRect area) {
    const int left = MAX(0, area.left), top = MAX(0, area.top);
    return (FrameRect){left, top, MAX(0, MIN(FRAME_WIDTH, area.left + area.width) - left),
                       MIN(frame->height, area.top + area.height) - top};
}

void frame_fill(const Frame *frame, FrameRect area, uint8_t colour) {
    area = clip(frame, area);
    for (int y = area.top; area.width && y < area.top + area.height; y++)
        memset(frame_pixel(frame, area.left, y), colour, (size_t)area.width);
}

void frame_disc(const Frame *frame, FrameRect square, uint8_t colour) {
    const int size = square.width;
    for (int row = 0, v = 1 - size; row < size; row++, v += 2) {
        int inset = 0;
        while (25 * (v * v + (size - 1 - 2 * inset) * (size - 1 - 2 * inset)) > 16 * size * size &&
               2 * inset < size)
            inset++;
        frame_fill(frame, (FrameRect){square.left + inset, square.top + row, size - 2 * inset, 1},
                   colour);
    }
}

void frame_symbol(const Frame *frame, FrameRect square, const Maze *maze, Cell cell,
                  const Piece *piece) {
    const FrameRect inside = clip(frame, square);
    const int size = square.width;
    for (int y = inside.top; y < inside.top + inside.height; y++) {
        for (int x = inside.left; x < inside.left + inside.width; x++) {
            const int u = 2 * (x - square.left) + 1 - size, v = 2 * (y - square.top) + 1 - size;
            const PaletteIndex colour = piece
                                            ? piece_symbol_pixel(piece, u, v, size, PAL_BACKGROUND)
                                            : cell_symbol_pixel(maze, cell, u, v, size);
            if (colour != PAL_BACKGROUND) *frame_pixel(frame, x, y) = (uint8_t)colour;
        }
    }
}

int frame_text_width(const char *text) {
    return (int)strlen(text) * LETTER_ADVANCE * TEXT_SCALE;
}

void frame_text(const Frame *frame, FrameRect line, int align, uint8_t colour, const char *text) {
    line = clip(frame, line);
    const int step = frame_text_width(text) <= line.width ? TEXT_SCALE : 1,
              width = MIN(line.width, frame_text_width(text) / TEXT_SCALE * step),
              left = line.left + (line.width - width) * align / 2,
              above = (LINE_HEIGHT - LETTER_HEIGHT * step) / 2 + 1;
    for (int y = 0; y < line.height; y++)
        draw_text_scanline(text, step, y - above, colour, frame_pixel(frame, left, line.top + y),
                           width);
}

void frame_heading(const Frame *frame, const char *left, const char *right, int right_width) {
    FrameRect line = {FRAME_MARGIN, FRAME_MARGIN / 2, FRAME_WIDTH - 2 * FRAME_MARGIN, LINE_HEIGHT};
    frame_fill(frame, line, PAL_BACKGROUND);
    frame_text(frame, line, 2, PAL_TEXT, right);
    line.width -= (right_width + 1) * frame_text_width(" ");
    frame_text(frame, line, 0, PAL_WALL, left);
}
