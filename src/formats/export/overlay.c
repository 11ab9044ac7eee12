#include <mazeplay/formats/export/overlay.h>

#include <stdlib.h>

/* Stronger than the route on our own white paper, since a scan's is grey. */
static const Tint ROUTE_TINT = {25, 115, 255};
/* In corridors. */
static const double LINE_RADIUS = 0.15, END_RADIUS = 0.27;

/* How much of each pixel is covered, so that strokes which overlap leave no seam. */
typedef struct {
    Photo *photo;
    uint8_t *cover;
} Canvas;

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
static void paint_stroke(const Canvas *canvas, Point from, Point to, double radius, Tint tint) {
    const Photo *photo = canvas->photo;
    const int left = (int)fmax(0, fmin(from.x, to.x) - radius - 1),
              top = (int)fmax(0, fmin(from.y, to.y) - radius - 1),
              right = (int)fmin(photo->width - 1, fmax(from.x, to.x) + radius + 1),
              bottom = (int)fmin(photo->height - 1, fmax(from.y, to.y) + radius + 1);
    for (int y = top; y <= bottom; y++) {
        for (int x = left; x <= right; x++) {
            const size_t i = (size_t)y * (size_t)photo->width + (size_t)x;
            const int before = canvas->cover ? canvas->cover[i] : 0;
            if (before == 255) continue;
            const double inside =
                radius + 0.5 - distance_to_stroke((Point){x + 0.5, y + 0.5}, from, to);
            const int now = (int)(255 * MAX(0, MIN(inside, 1)) + 0.5);
            if (now <= before) continue;
            const double share = (now - before) / (255.0 - before);
            const Tint under = photo->pixels[i];
            photo->pixels[i] =
                (Tint){blend(under.red, tint.red, share), blend(under.green, tint.green, share),
                       blend(under.blue, tint.blue, share)};
            if (canvas->cover) canvas->cover[i] = (uint8_t)now;
        }
    }
}

/* In short pieces, since the work for one is the box round it. */
static void paint_thread(const Canvas *canvas, const Thread *thread, double radius) {
    for (size_t i = 1; i < thread->count; i++) {
        const Point from = thread->points[i - 1], to = thread->points[i];
        const int pieces = (int)(point_distance(from, to) / (8 * radius + 8)) + 1;
        for (int piece = 0; piece < pieces; piece++)
            paint_stroke(canvas, point_between(from, to, (double)piece / pieces),
                         point_between(from, to, (piece + 1.0) / pieces), radius, ROUTE_TINT);
    }
}

bool write_overlay(FILE *out, Photo *photo, const Placement *placement, const Figure *figure,
                   Error *error) {
    const Maze *maze = figure->maze;
    Canvas canvas = {photo, allocate((size_t)photo->width, (size_t)photo->height, error)};
    Thread thread = {0};
    const bool ok = canvas.cover && (!figure->route ||
                                     thread_route(placement, maze, figure->route, &thread, error));
    if (ok) paint_thread(&canvas, &thread, fmax(0.5, LINE_RADIUS * placement->room));
    free(canvas.cover);
    free(thread.points);
    canvas.cover = NULL;
    for (size_t i = 0; ok && i <= maze->goal_count; i++) {
        const Point at =
            has_no_grid(placement)
                ? placement->ends[i]
                : placement_point(placement, maze, i ? maze->goals[i - 1] : maze->start);
        paint_stroke(&canvas, at, at, fmax(0.5, END_RADIUS * placement->room),
                     INK_TINTS[i ? INK_GOAL : INK_START]);
    }
    return ok && encode_photo(out, photo, error);
}
