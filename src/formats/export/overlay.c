#include <mazeplay/formats/export/overlay.h>

#include <stdlib.h>

/* Stronger than the route in our own images, since the paper in a scan is grey. */
static const Rgb ROUTE_COLOUR = {25, 115, 255};
/* As fractions of a corridor's width. */
static const double LINE_RADIUS = 0.15, END_RADIUS = 0.27;

/* `coverage` says how much of each pixel is painted already, so that overlapping strokes leave no
 * seam. It may be NULL. */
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

/* Paints a smooth line with round ends. */
static void paint_stroke(const OverlayTarget *target, Point from, Point to, double radius,
                         Rgb colour) {
    const RgbImage *image = target->image;
    const int left = (int)fmax(0, fmin(from.x, to.x) - radius - 1),
              top = (int)fmax(0, fmin(from.y, to.y) - radius - 1),
              right = (int)fmin(image->width - 1, fmax(from.x, to.x) + radius + 1),
              bottom = (int)fmin(image->height - 1, fmax(from.y, to.y) + radius + 1);
    for (int y = top; y <= bottom; y++) {
        for (int x = left; x <= right; x++) {
            const size_t i = (size_t)y * (size_t)image->width + (size_t)x;
            const int before = target->coverage ? target->coverage[i] : 0;
            if (before == 255) continue;
            const double inside =
                radius + 0.5 - distance_to_stroke((Point){x + 0.5, y + 0.5}, from, to);
            const int now = (int)(255 * MAX(0, MIN(inside, 1)) + 0.5);
            if (now <= before) continue;
            const double share = (now - before) / (255.0 - before);
            const Rgb under = image->pixels[i];
            image->pixels[i] =
                (Rgb){blend(under.red, colour.red, share), blend(under.green, colour.green, share),
                      blend(under.blue, colour.blue, share)};
            if (target->coverage) target->coverage[i] = (uint8_t)now;
        }
    }
}

/* Paints it in short pieces, because a stroke visits every pixel of its bounding box. */
static void paint_route(const OverlayTarget *target, const Polyline *line, double radius) {
    for (size_t i = 1; i < line->count; i++) {
        const Point from = line->points[i - 1], to = line->points[i];
        const int pieces = (int)(point_distance(from, to) / (8 * radius + 8)) + 1;
        for (int piece = 0; piece < pieces; piece++)
            paint_stroke(target, point_between(from, to, (double)piece / pieces),
                         point_between(from, to, (piece + 1.0) / pieces), radius, ROUTE_COLOUR);
    }
}

bool write_overlay(FILE *out, RgbImage *image, const Placement *placement, const MazeDocument *doc,
                   Error *error) {
    const Maze *maze = doc->maze;
    OverlayTarget target = {image, allocate((size_t)image->width, (size_t)image->height, error)};
    Polyline line = {0};
    const bool ok = target.coverage &&
                    (!doc->route || polyline_from_route(placement, maze, doc->route, &line, error));
    if (ok) paint_route(&target, &line, fmax(0.5, LINE_RADIUS * placement->corridor));
    free(target.coverage);
    free(line.points);
    target.coverage = NULL;
    for (size_t i = 0; ok && i <= maze->goal_count; i++) {
        const Point at =
            has_no_grid(placement)
                ? placement->ends[i]
                : placement_point(placement, maze, i ? maze->goals[i - 1] : maze->start);
        paint_stroke(&target, at, at, fmax(0.5, END_RADIUS * placement->corridor),
                     IMAGE_PALETTE[i ? PAL_GOAL : PAL_START]);
    }
    return ok && encode_rgb_png(out, image, error);
}
