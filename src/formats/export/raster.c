/* Turns a page into pixels, a row at a time. */
#include "drawing.h"

#include <mazeplay/base/stroke_font.h>

#include <stdlib.h>
#include <string.h>

static bool on_route(unsigned sides, int u, int v, int half_width) {
    const bool upright = abs(u) <= half_width, level = abs(v) <= half_width;
    return (upright && level) || (upright && sides & side_bit(v < 0 ? NORTH : SOUTH)) ||
           (level && sides & side_bit(u < 0 ? WEST : EAST));
}

/* The top left pixel of a dot is never marked, for that is where a reader looks. */
static void paint_dot(const Drawing *drawing, const ImageLayout *page, Place at, int v,
                      uint8_t *inks) {
    const int width = at.x % 2 ? page->cell_size : page->wall_size;
    const MapFeature dot = layout_feature(page, drawing, at.x, at.y, at.z);
    const unsigned sides = dot == MAP_WALL ? 0 : drawing_route_sides(drawing, at.x, at.y, at.z);
    memset(inks, dot == MAP_WALL ? PAL_WALL : PAL_BACKGROUND, (size_t)width);
    if (dot == MAP_WALL || dot == MAP_FLOOR) return;
    const Piece *piece = drawing_piece(drawing, at.x, at.y, at.z);
    for (int i = 0, u = 1 - width; i < width; i++, u += 2) {
        const PaletteIndex symbol = feature_pixel(dot, u, v, page->cell_size);
        if (symbol != PAL_BACKGROUND) inks[i] = (uint8_t)symbol;
        else if (sides && on_route(sides, u, v, MAX(1, page->cell_size / 5))) inks[i] = PAL_ROUTE;
        if (piece)
            inks[i] =
                (uint8_t)piece_symbol_pixel(piece, u, v, page->cell_size, (PaletteIndex)inks[i]);
    }
}

/* An arrow in the margin, clear of the wall. */
static void paint_arrow(const ImageLayout *page, const WallGap *gap, PaletteIndex ink, int y,
                        uint8_t *inks) {
    static const int dx[] = {0, 1, 0, -1}, dy[] = {-1, 0, 1, 0};
    if (!gap->exists) return;
    const int size = page->margin * 2 / 3, away = page->wall_size + page->margin * 2 / 3;
    const int middle_x = 2 * (page->margin + gap->dot.z * (page->floor_width + page->margin)) +
                         layout_offset(page, gap->dot.x) + layout_offset(page, gap->dot.x + 1) +
                         dx[gap->outward] * away;
    const int middle_y = 2 * page->margin + layout_offset(page, gap->dot.y) +
                         layout_offset(page, gap->dot.y + 1) + dy[gap->outward] * away;
    const Direction pointing = ink == PAL_START ? opposite(gap->outward) : gap->outward;
    for (int x = MAX(0, (middle_x - size) / 2); x <= (middle_x + size) / 2 && x < page->width; x++)
        if (inks[x] == PAL_BACKGROUND &&
            in_triangle(2 * x + 1 - middle_x, 2 * y + 1 - middle_y, size, pointing))
            inks[x] = (uint8_t)ink;
}

/* Under the arrows, and only where it has a pixel for each step of its letters. */
static void paint_caption(const ImageLayout *page, const char *code, int y, uint8_t *inks) {
    const int64_t steps = (int64_t)strlen(code) * LETTER_ADVANCE;
    const int step = (int)MIN(page->margin * 3 / 10 / LETTER_HEIGHT, page->width / (steps + 2));
    const int left = (int)((page->width - (steps - 1) * step) / 2);
    if (step)
        letter_row(code, step, y - (int)page->height + (LETTER_HEIGHT + 2) * step, PAL_CAPTION,
                   inks + left, (int)page->width - left);
}

typedef struct {
    const Drawing *drawing;
    ImageLayout layout;
    const char *caption; /* may be NULL */
} RasterJob;

static bool paint_row(const void *context, int y, uint8_t *inks, Error *error) {
    const RasterJob *easel = context;
    const Drawing *drawing = easel->drawing;
    const ImageLayout *page = &easel->layout;
    const int inside = y - page->margin;
    memset(inks, PAL_BACKGROUND, (size_t)page->width);
    if (inside >= 0 && inside < page->floor_height) {
        const int row = layout_dot_at(page, inside);
        const int v = 2 * inside + 1 - layout_offset(page, row) - layout_offset(page, row + 1);
        for (int z = 0; z < drawing->maze->floors; z++) {
            uint8_t *floor =
                inks + page->margin + (ptrdiff_t)z * (page->floor_width + page->margin);
            for (int x = 0; x < drawing->columns; x++)
                paint_dot(drawing, page, (Place){x, row, z}, v, floor + layout_offset(page, x));
        }
    }
    paint_arrow(page, &page->entrance, PAL_START, y, inks);
    paint_arrow(page, &page->exit, PAL_GOAL, y, inks);
    if (easel->caption) paint_caption(page, easel->caption, y, inks);
    return drawing_progress(drawing, (uint64_t)y, (uint64_t)page->height, error);
}

static bool write_image(FILE *out, const Drawing *drawing, bool black_and_white, Error *error) {
    const RasterJob easel = {drawing, drawing_layout(drawing, black_and_white),
                             black_and_white ? NULL : drawing->doc->code};
    const ImageLayout *page = &easel.layout;
    if (!image_check_size(page->width, page->height, MAX_IMAGE_PIXELS, error)) return false;
    if (black_and_white && page->cell_size < 4 &&
        (drawing->doc->route || drawing_has_pieces(drawing)))
        return fail(error, "this maze is too large to show %s in black and white; use png",
                    drawing->doc->route ? "a route" : "pieces");
    Text note = {0};
    metadata_write(&note, drawing, page, black_and_white || drawing->maze->tiles);
    const RowSource painting = {page->width, page->height, note.bytes, paint_row, &easel};
    const bool ok =
        text_ok(&note, error) && (black_and_white ? encode_pbm : encode_png)(out, &painting, error);
    text_free(&note);
    return ok;
}

bool write_png(FILE *out, const Drawing *drawing, Error *error) {
    return write_image(out, drawing, false, error);
}

bool write_pbm(FILE *out, const Drawing *drawing, Error *error) {
    return write_image(out, drawing, true, error);
}
