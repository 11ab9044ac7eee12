#include <mazeplay/formats/export/overlay.h>

#include <stdlib.h>

/* Stronger than the route on our own white paper, since a scan's is grey. */
static const Rgb ROUTE_COLOUR = {25, 115, 255};
/* In corridors. */
static const double LINE_RADIUS = 0.15, END_RADIUS = 0.27;

/* How much of each pixel is covered, so that strokes which overlap leave no seam. */
typedef struct {
    RgbImage *image;
    uint8_t *coverage;
} OverlayTarget;

static uint8_t blend(uint8_t under, uint8_t over, double share) {
    return (uint8_t)(under + (over - under) * share + 0.5);
}

static double distance_to_stroke(Point at, Point from, Point to) {
    const double dx = to.x - from.x, dy = to.y - from.y;
    const double share =
        ((at.x - from.x) * dx + (at.y - from.y) * dy) / MAX(dx * dx + dy * dy, 1e-9);
    return point_distance(at, point_between(from, to, MAX(0, MIN(share, 1))));
}

/* With `cover` it adds to what earlier strokes of that tint have painted. */
static void paint_stroke(const OverlayTarget *canvas, Point from, Point to, double radius,
                         Rgb tint) {
    const RgbImage *photo = canvas->image;
    const int left = (int)fmax(0, fmin(from.x, to.x) - radius - 1),
              top = (int)fmax(0, fmin(from.y, to.y) - radius - 1),
              right = (int)fmin(photo->width - 1, fmax(from.x, to.x) + radius + 1),
              bottom = (int)fmin(photo->height - 1, fmax(from.y, to.y) + radius + 1);
    for (int y = top; y <= bottom; y++) {
        for (int x = left; x <= right; x++) {
            const size_t i = (size_t)y * (size_t)photo->width + (size_t)x;
            const int before = canvas->coverage ? canvas->coverage[i] : 0;
            if (before == 255) continue;
            const double inside =
                radius + 0.5 - distance_to_stroke((Point){x + 0.5, y + 0.5}, from, to);
            const int now = (int)(255 * MAX(0, MIN(inside, 1)) + 0.5);
            if (now <= before) continue;
            const double share = (now - before) / (255.0 - before);
            const Rgb under = photo->pixels[i];
            photo->pixels[i] =
                (Rgb){blend(under.red, tint.red, share), blend(under.green, tint.green, share),
                      blend(under.blue, tint.blue, share)};
            if (canvas->coverage) canvas->coverage[i] = (uint8_t)now;
        }
    }
}

/* In short pieces, since the work for one is the box round it. */
static void paint_route(const OverlayTarget *canvas, const Polyline *thread, double radius) {
    for (size_t i = 1; i < thread->count; i++) {
        const Point from = thread->points[i - 1], to = thread->points[i];
        const int pieces = (int)(point_distance(from, to) / (8 * radius + 8)) + 1;
        for (int piece = 0; piece < pieces; piece++)
            paint_stroke(canvas, point_between(from, to, (double)piece / pieces),
                         point_between(from, to, (piece + 1.0) / pieces), radius, ROUTE_COLOUR);
    }
}

bool write_overlay(FILE *out, RgbImage *photo, const Placement *placement,
                   const MazeDocument *figure, Error *error) {
    const Maze *maze = figure->maze;
    OverlayTarget canvas = {photo, allocate((size_t)photo->width, (size_t)photo->height, error)};
    Polyline thread = {0};
    const bool ok =
        canvas.coverage &&
        (!figure->route || polyline_from_route(placement, maze, figure->route, &thread, error));
    if (ok) paint_route(&canvas, &thread, fmax(0.5, LINE_RADIUS * placement->corridor));
    free(canvas.coverage);
    free(thread.points);
    canvas.coverage = NULL;
    for (size_t i = 0; ok && i <= maze->goal_count; i++) {
        const Point at =
            has_no_grid(placement)
                ? placement->ends[i]
                : placement_point(placement, maze, i ? maze->goals[i - 1] : maze->start);
        paint_stroke(&canvas, at, at, fmax(0.5, END_RADIUS * placement->corridor),
                     IMAGE_PALETTE[i ? PAL_GOAL : PAL_START]);
    }
    return ok && encode_rgb_png(out, photo, error);
}
