/* The png and pbm formats, painted a row at a time. */
#include "drawing.h"

#include <mazeplay/base/stroke_font.h>

#include <stdlib.h>
#include <string.h>

static bool on_route(unsigned sides, int u, int v, int half_width) {
    const bool vertical = abs(u) <= half_width, horizontal = abs(v) <= half_width;
    return (vertical && horizontal) || (vertical && sides & side_bit(v < 0 ? NORTH : SOUTH)) ||
           (horizontal && sides & side_bit(u < 0 ? WEST : EAST));
}

/* Paints one row of a dot. No symbol may cover a dot's top left pixel, because the importer reads
 * that pixel to tell wall from floor. */
static void paint_dot(const Drawing *drawing, Place at, int v, uint8_t *pixels) {
    const ImageLayout *layout = &drawing->layout;
    const int width = at.x % 2 ? layout->cell_size : layout->wall_size;
    const MapFeature feature = drawing_feature(drawing, at.x, at.y, at.z);
    memset(pixels, feature == MAP_WALL ? PAL_WALL : PAL_BACKGROUND, (size_t)width);
    if (feature == MAP_WALL || feature == MAP_FLOOR) return;
    const unsigned sides = drawing_route_sides(drawing, at.x, at.y, at.z);
    const Piece *piece = drawing_piece(drawing, at.x, at.y, at.z);
    for (int i = 0, u = 1 - width; i < width; i++, u += 2) {
        const PaletteIndex symbol = feature_pixel(feature, u, v, layout->cell_size);
        if (symbol != PAL_BACKGROUND) pixels[i] = (uint8_t)symbol;
        else if (sides && on_route(sides, u, v, MAX(1, layout->cell_size / 5)))
            pixels[i] = PAL_ROUTE;
        if (piece)
            pixels[i] = (uint8_t)piece_symbol_pixel(piece, u, v, layout->cell_size,
                                                    (PaletteIndex)pixels[i]);
    }
}

/* Paints one row of the arrow at a gap. It stands in the margin, clear of the wall. */
static void paint_arrow(const ImageLayout *layout, const WallGap *gap, PaletteIndex colour, int y,
                        uint8_t *pixels) {
    if (!gap->exists) return;
    const Place step = place_beside((Place){0}, gap->outward);
    const int size = layout->margin * 2 / 3, away = layout->wall_size + layout->margin * 2 / 3;
    const int middle_x =
        2 * (layout->margin + gap->dot.z * (layout->floor_width + layout->margin)) +
        layout_offset(layout, gap->dot.x) + layout_offset(layout, gap->dot.x + 1) + step.x * away;
    const int middle_y = 2 * layout->margin + layout_offset(layout, gap->dot.y) +
                         layout_offset(layout, gap->dot.y + 1) + step.y * away;
    const Direction pointing = colour == PAL_START ? opposite(gap->outward) : gap->outward;
    for (int x = MAX(0, (middle_x - size) / 2); x <= (middle_x + size) / 2 && x < layout->width;
         x++)
        if (pixels[x] == PAL_BACKGROUND &&
            in_triangle(2 * x + 1 - middle_x, 2 * y + 1 - middle_y, size, pointing))
            pixels[x] = (uint8_t)colour;
}

/* Paints one row of the code, under the arrows. It is left out if its strokes would be thinner than
 * a pixel. */
static void paint_caption(const ImageLayout *layout, const char *code, int y, uint8_t *pixels) {
    const int64_t steps = (int64_t)strlen(code) * LETTER_ADVANCE;
    const int step = (int)MIN(layout->margin * 3 / 10 / LETTER_HEIGHT, layout->width / (steps + 2));
    const int left = (int)((layout->width - (steps - 1) * step) / 2);
    if (step)
        draw_text_scanline(code, step, y - (int)layout->height + (LETTER_HEIGHT + 2) * step,
                           PAL_CAPTION, pixels + left, (int)layout->width - left);
}

static bool paint_row(const void *context, int y, uint8_t *pixels, Error *error) {
    const Drawing *drawing = context;
    const ImageLayout *layout = &drawing->layout;
    const int inside = y - layout->margin;
    memset(pixels, PAL_BACKGROUND, (size_t)layout->width);
    if (inside >= 0 && inside < layout->floor_height) {
        const int row = layout_dot_at(layout, inside);
        const int v = 2 * inside + 1 - layout_offset(layout, row) - layout_offset(layout, row + 1);
        for (int z = 0; z < drawing->maze->floors; z++) {
            uint8_t *floor =
                pixels + layout->margin + (ptrdiff_t)z * (layout->floor_width + layout->margin);
            for (int x = 0; x < drawing->columns; x++)
                paint_dot(drawing, (Place){x, row, z}, v, floor + layout_offset(layout, x));
        }
    }
    paint_arrow(layout, &layout->entrance, PAL_START, y, pixels);
    paint_arrow(layout, &layout->exit, PAL_GOAL, y, pixels);
    if (drawing->format == FORMAT_PNG && drawing->doc->code)
        paint_caption(layout, drawing->doc->code, y, pixels);
    return report_progress(drawing->doc->observer, (uint64_t)y, (uint64_t)layout->height, error);
}

bool write_raster(FILE *out, const Drawing *drawing, Error *error) {
    const bool black_and_white = drawing->format == FORMAT_PBM;
    const ImageLayout *layout = &drawing->layout;
    if (!image_check_size(layout->width, layout->height, MAX_IMAGE_PIXELS, error)) return false;
    if (black_and_white && layout->cell_size < 4 && (drawing->path || drawing->pieces->count))
        return fail(error, "this maze is too large to show %s in black and white; use png",
                    drawing->path ? "a route" : "pieces");
    Text metadata = {0};
    metadata_write(&metadata, drawing);
    const RowSource source = {layout->width, layout->height, metadata.bytes, paint_row, drawing};
    const bool ok = text_ok(&metadata, error) &&
                    (black_and_white ? encode_pbm : encode_png)(out, &source, error);
    text_free(&metadata);
    return ok;
}
