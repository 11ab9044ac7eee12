#include <mazeplay/formats/draw.h>
#include <mazeplay/formats/export/overlay.h>
#include <mazeplay/formats/export/pixel_buffer.h>

#include <stdlib.h>

/* Stronger than the route in our own images, since the paper in a scan is grey. */
enum { ROUTE_COLOUR = 0x1973ff };
/* As fractions of a corridor's width. */
static const double LINE_WIDTH = 0.3, END_RADIUS = 0.27;

/* Cairo takes four bytes a pixel and limits an image's sides, so it is given a tile at a time. */
enum { TILE = 1024 };

typedef struct {
    const Placement *placement;
    const Maze *maze;
    Polyline route;
} Overlay;

static bool is_near_tile(Point from, Point to, Point corner, double reach) {
    return fmax(from.x, to.x) > corner.x - reach && fmin(from.x, to.x) < corner.x + TILE + reach &&
           fmax(from.y, to.y) > corner.y - reach && fmin(from.y, to.y) < corner.y + TILE + reach;
}

static Point end_point(const Overlay *overlay, size_t index) {
    const Placement *placement = overlay->placement;
    const Maze *maze = overlay->maze;
    return has_no_grid(placement)
               ? placement->ends[index]
               : placement_point(placement, maze, index ? maze->goals[index - 1] : maze->start);
}

/* Takes the line on to a mark that lies just outside an opening. */
static void draw_to_outer_marks(cairo_t *cr, const Overlay *overlay) {
    for (size_t i = 0; i < 2; i++) {
        if (!overlay->placement->has_outer_mark[i]) continue;
        const Point from = end_point(overlay, i), to = overlay->placement->outer_marks[i];
        cairo.move_to(cr, from.x, from.y);
        cairo.line_to(cr, to.x, to.y);
    }
}

static void draw_route(cairo_t *cr, const Overlay *overlay, Point corner) {
    const double width = fmax(1, LINE_WIDTH * overlay->placement->corridor);
    bool joined = false;
    for (size_t i = 1; i < overlay->route.count; i++) {
        const Point from = overlay->route.points[i - 1], to = overlay->route.points[i];
        const bool near = is_near_tile(from, to, corner, width);
        if (near && !joined) cairo.move_to(cr, from.x, from.y);
        if (near) cairo.line_to(cr, to.x, to.y);
        joined = near;
    }
    if (overlay->route.count) draw_to_outer_marks(cr, overlay);
    draw_set_colour(cr, ROUTE_COLOUR);
    cairo.set_line_width(cr, width);
    cairo.set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo.set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo.stroke(cr);
}

static void draw_ends(cairo_t *cr, const Overlay *overlay) {
    const Placement *placement = overlay->placement;
    const Maze *maze = overlay->maze;
    for (size_t i = 0; i <= maze->goal_count; i++) {
        const Point at = i < 2 && placement->has_outer_mark[i] ? placement->outer_marks[i]
                                                               : end_point(overlay, i);
        draw_set_colour(cr, i ? PAPER_GOAL_RED : PAPER_START_GREEN);
        cairo.arc(cr, at.x, at.y, fmax(0.5, END_RADIUS * placement->corridor), 0, 2 * M_PI);
        cairo.fill(cr);
    }
}

static bool draw_tile(const Overlay *overlay, const PixelBuffer *tile, RgbImage *image, int left,
                      int top, Error *error) {
    const int width = MIN(TILE, image->width - left), height = MIN(TILE, image->height - top);
    Rgb *const corner = image->pixels + (ptrdiff_t)top * image->width + left;
    for (ptrdiff_t y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            tile->pixels[y * TILE + x] = rgb_pack(corner[y * image->width + x]);
    cairo_t *cr = pixel_buffer_begin(tile, left, top);
    draw_route(cr, overlay, (Point){left, top});
    draw_ends(cr, overlay);
    if (!pixel_context_end(cr, error)) return false;
    for (ptrdiff_t y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            corner[y * image->width + x] = rgb_unpack(tile->pixels[y * TILE + x]);
    return true;
}

bool write_overlay(FILE *out, RgbImage *image, const Placement *placement, const MazeDocument *doc,
                   Error *error) {
    Overlay overlay = {placement, doc->maze, {0}};
    PixelBuffer tile;
    bool ok = pixel_buffer_init(&tile, TILE, TILE, error) &&
              (!doc->route ||
               polyline_from_route(placement, doc->maze, doc->route, &overlay.route, error));
    for (int top = 0; ok && top < image->height; top += TILE)
        for (int left = 0; ok && left < image->width; left += TILE)
            ok = draw_tile(&overlay, &tile, image, left, top, error);
    free(tile.pixels);
    free(overlay.route.points);
    return ok && encode_rgb_png(out, image, error);
}
