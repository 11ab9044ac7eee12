/* Turns a page into pixels, a row at a time. */
#include "drawing.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

bool raster_allowed(int64_t width, int64_t height, Error *error) {
    if (width >= 1 && height >= 1 && width <= MAX_PICTURE_SIDE && height <= MAX_PICTURE_SIDE &&
        width * height <= MAX_PICTURE_PIXELS)
        return true;
    return fail(error,
                "a picture of %" PRId64 "x%" PRId64 " pixels is beyond the limits: "
                "1 to %d a side, %d in all",
                width, height, MAX_PICTURE_SIDE, MAX_PICTURE_PIXELS);
}

/* `u` and `v` are half pixels from the middle of a square that is `size` pixels wide. */
static bool in_triangle(int u, int v, int size, Direction pointing) {
    const int ahead = pointing == NORTH ? -v : pointing == SOUTH ? v : pointing == EAST ? u : -u;
    const int aside = abs(pointing % 2 ? v : u), reach = size * 3 / 5;
    return ahead >= -reach && 2 * aside <= reach - ahead;
}

static Ink symbol_ink(Dot dot, int u, int v, int size) {
    const int radius = size * 7 / 10, squared = u * u + v * v, limit = radius * radius;
    const bool ring = squared <= limit && (9 * squared >= 4 * limit || 9 * squared <= limit);
    switch (dot) {
    case DOT_START: return squared <= limit ? INK_START : INK_PAPER;
    case DOT_GOAL:
    case DOT_START_ON_GOAL: return ring ? INK_GOAL : INK_PAPER;
    case DOT_UP: return in_triangle(u, v, size, NORTH) ? INK_STAIRS : INK_PAPER;
    case DOT_DOWN: return in_triangle(u, v, size, SOUTH) ? INK_STAIRS : INK_PAPER;
    case DOT_UP_AND_DOWN: return abs(u) + abs(v) <= radius ? INK_STAIRS : INK_PAPER;
    default: return INK_PAPER;
    }
}

static bool on_route(unsigned sides, int u, int v, int half_width) {
    const bool upright = abs(u) <= half_width, level = abs(v) <= half_width;
    return (upright && level) || (upright && sides & side_bit(v < 0 ? NORTH : SOUTH)) ||
           (level && sides & side_bit(u < 0 ? WEST : EAST));
}

/* The top left pixel of a dot is never marked, for that is where a reader looks. */
static void paint_dot(const Drawing *drawing, const Page *page, Place at, int v, uint8_t *inks) {
    const int width = at.x % 2 ? page->room : page->wall;
    const Dot dot = page_dot(page, drawing, at.x, at.y, at.z);
    const unsigned sides = dot == DOT_WALL ? 0 : drawing_route_sides(drawing, at.x, at.y, at.z);
    memset(inks, dot == DOT_WALL ? INK_WALL : INK_PAPER, (size_t)width);
    if (dot == DOT_WALL || dot == DOT_FLOOR) return;
    for (int i = 0, u = 1 - width; i < width; i++, u += 2) {
        const Ink symbol = symbol_ink(dot, u, v, page->room);
        if (symbol != INK_PAPER) inks[i] = (uint8_t)symbol;
        else if (sides && on_route(sides, u, v, MAX(1, page->room / 5))) inks[i] = INK_ROUTE;
    }
}

/* An arrow in the margin, clear of the wall. */
static void paint_arrow(const Page *page, const Door *door, Ink ink, int y, uint8_t *inks) {
    static const int dx[] = {0, 1, 0, -1}, dy[] = {-1, 0, 1, 0};
    if (!door->exists) return;
    const int size = page->margin * 2 / 3, away = page->wall + page->margin * 2 / 3;
    const int middle_x = 2 * (page->margin + door->dot.z * (page->floor_width + page->margin)) +
                         page_offset(page, door->dot.x) + page_offset(page, door->dot.x + 1) +
                         dx[door->outward] * away;
    const int middle_y = 2 * page->margin + page_offset(page, door->dot.y) +
                         page_offset(page, door->dot.y + 1) + dy[door->outward] * away;
    const Direction pointing = ink == INK_START ? opposite(door->outward) : door->outward;
    for (int x = MAX(0, (middle_x - size) / 2); x <= (middle_x + size) / 2 && x < page->width; x++)
        if (in_triangle(2 * x + 1 - middle_x, 2 * y + 1 - middle_y, size, pointing))
            inks[x] = (uint8_t)ink;
}

static void paint_row(const Drawing *drawing, const Page *page, int y, uint8_t *inks) {
    const int pitch = page->wall + page->room, inside = y - page->margin;
    memset(inks, INK_PAPER, (size_t)page->width);
    if (inside >= 0 && inside < page->floor_height) {
        const int row = inside / pitch * 2 + (inside % pitch >= page->wall);
        const int v = 2 * inside + 1 - page_offset(page, row) - page_offset(page, row + 1);
        for (int z = 0; z < drawing->maze->floors; z++) {
            uint8_t *floor =
                inks + page->margin + (ptrdiff_t)z * (page->floor_width + page->margin);
            for (int x = 0; x < drawing->columns; x++)
                paint_dot(drawing, page, (Place){x, row, z}, v, floor + page_offset(page, x));
        }
    }
    paint_arrow(page, &page->entrance, INK_START, y, inks);
    paint_arrow(page, &page->exit, INK_GOAL, y, inks);
}

bool raster_paint(const Drawing *drawing, const Page *page, RowSink *emit, void *context,
                  Error *error) {
    uint8_t *inks = allocate((size_t)page->width, 1, error);
    bool ok = inks;
    for (int y = 0; ok && y < page->height; y++) {
        paint_row(drawing, page, y, inks);
        ok = emit(context, inks, (size_t)page->width, error) &&
             drawing_progress(drawing, (uint64_t)y, (uint64_t)page->height, error);
    }
    free(inks);
    return ok;
}
