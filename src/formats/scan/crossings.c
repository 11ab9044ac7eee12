#include "crossings.h"

#include "clues.h"

/* Whether the route runs on colour for much of its way, as on a solution that is drawn in. */
static bool runs_on_colour(const Plane *plane, const Polyline *line, double corridor) {
    size_t coloured = 0;
    for (size_t i = 0; i < line->count; i++) {
        bool found = false;
        for (int step = -4; step <= 4; step++)
            found |= plane_at(plane, point_towards(line->points[i], FULL_TURN / 8,
                                                   step * corridor / 8)) >= FIRST_HUE;
        coloured += found;
    }
    return 2 * coloured > line->count;
}

/* The values of a plane that shows where a route could pass. */
enum { NEAR_ROUTE, PASSABLE, BLOCKED };

/* Coloured marks and things to collect are no walls, and nor is what is far wider than a wall. */
static bool is_no_wall(const WallImage *image, const Blob *blob) {
    return (is_compact(blob, &image->plane, image->corridor) &&
            !is_like_a_wall(blob, image->corridor)) ||
           2.0 * blob->area / blob->perimeter > 2.5 * image->wall + 2;
}

static bool mark_passable(const WallImage *image, bool colour_blocks, Plane *ways, Error *error) {
    Blobs blobs = {0};
    const bool ok =
        !colour_blocks || blobs_find(&image->plane, FIRST_HUE, LAST_HUE, BY_CORNERS, &blobs, error);
    const uint8_t *classes = image->plane.pixels;
    for (size_t i = 0; i < plane_area(ways); i++)
        ways->pixels[i] = classes[i] == WALL ? BLOCKED : PASSABLE;
    for (size_t i = 0; ok && i < blobs.count; i++)
        blobs.list[i].value = is_no_wall(image, &blobs.list[i]) ? PASSABLE : BLOCKED;
    if (ok) blobs_paint(&blobs, ways);
    blobs_free(&blobs);
    return ok;
}

static void mark_near(Plane *ways, Point centre, double radius, bool even_if_blocked) {
    const int left = MAX(0, (int)(centre.x - radius)),
              right = MIN(ways->width - 1, (int)(centre.x + radius));
    for (int y = MAX(0, (int)(centre.y - radius));
         y <= MIN(ways->height - 1, (int)(centre.y + radius)); y++)
        for (int x = left; x <= right; x++)
            if (even_if_blocked || plane_row(ways, y)[x] == PASSABLE)
                plane_row(ways, y)[x] = NEAR_ROUTE;
}

/* Tests whether the passable pixels near the route join its ends. So a dot or a word in a corridor
 * does not block it, and only something that reaches from wall to wall does. The ends themselves
 * may lie under a mark. */
static bool test_blocked(const WallImage *image, const Polyline *line, bool colour_blocks,
                         bool *blocked, Error *error) {
    const Point *points = line->points, first = points[0], last = points[line->count - 1];
    Plane ways;
    Blobs blobs = {0};
    bool ok = plane_init(&ways, image->plane.width, image->plane.height, error) &&
              mark_passable(image, colour_blocks, &ways, error);
    for (size_t i = 1; ok && i < line->count; i++) {
        const double radius = fmax(image->corridor, point_distance(points[i - 1], points[i])) / 2;
        for (int half = i > 1; half <= 2; half++)
            mark_near(&ways, point_between(points[i - 1], points[i], half / 2.0), radius, false);
    }
    for (int end = 0; ok && end < 2; end++)
        mark_near(&ways, end ? last : first, 0.4 * image->corridor, true);
    ok = ok && blobs_find(&ways, NEAR_ROUTE, NEAR_ROUTE, BY_SIDES, &blobs, error);
    *blocked = ok && blobs_at(&blobs, (int)first.x, (int)first.y) !=
                         blobs_at(&blobs, (int)last.x, (int)last.y);
    blobs_free(&blobs);
    plane_free(&ways);
    return ok;
}

bool find_barriers(const WallImage *image, const Polyline *line, Barriers *barriers, Error *error) {
    const bool colour_blocks = !runs_on_colour(&image->plane, line, image->corridor);
    *barriers = (Barriers){0};
    return test_blocked(image, line, colour_blocks, &barriers->colour, error) &&
           (!barriers->colour || test_blocked(image, line, false, &barriers->wall, error));
}

/* Returns how far the floor goes on from a point, less the blur of the wall that it then meets. */
static double room_towards(const WallImage *image, Point at, double bearing) {
    const Point step = point_towards((Point){0, 0}, bearing, 1);
    int distance = 0;
    while (distance < image->corridor / 2 &&
           plane_at(&image->plane, (Point){at.x + distance * step.x, at.y + distance * step.y}) !=
               WALL)
        distance++;
    return 0.7 * (distance - 1);
}

enum { SAMPLES = 7, MEDIAN = SAMPLES / 2 };

/* Returns the darkness that has that rank on a short line across the route, or 0 where there is no
 * room for one. A faint wall runs along all of that line, so it stands out from the grain better
 * than in any one pixel. */
static int darkness_across(const WallImage *image, Point at, double bearing, int rank) {
    enum { MIN_LENGTH = 4 };
    const double across = bearing + FULL_TURN / 4, right = room_towards(image, at, across),
                 left = room_towards(image, at, across + FULL_TURN / 2);
    const Point from = point_towards(at, across, -left), to = point_towards(at, across, right);
    int levels[SAMPLES];
    if (left + right < MIN_LENGTH) return 0;
    for (int i = 0; i < SAMPLES; i++) {
        const int level =
            plane_at(&image->ink->darkness, point_between(from, to, i / (SAMPLES - 1.0)));
        levels[i] = level > DARKEST ? 0 : level;
    }
    sort_ints(levels, SAMPLES);
    return levels[rank];
}

/* Any route crosses the lines of graph paper or of a chequered ground. They are no walls, if the
 * walls are all far darker. */
static bool has_patterned_floor(const WallImage *image) {
    return image->faint_share > 0.15 && image->weak_share < 0.01;
}

/* Looks along the route for a darkness that rises and falls again within a corridor's width. A
 * shadow stays, and a dot is too wide. The ends are left out, since marks and arrows lie there. On
 * a grid a wall lies square across the whole corridor, as a letter of a watermark seldom does. */
bool crosses_faint_line(const WallImage *image, const Polyline *line, double darkness,
                        bool on_grid) {
    const Point first = line->points[0], last = line->points[line->count - 1];
    const Ink *ink = image->ink;
    const double faint_line = fmax(darkness, 0.5 * ink->faintest + 4);
    const double narrow = fmax(2, fmin(image->wall + 2, 0.3 * image->corridor));
    if (has_patterned_floor(image)) return false;
    for (size_t i = 1; i < line->count; i++) {
        const Point from = line->points[i - 1], to = line->points[i];
        const double bearing = point_bearing(from, to);
        for (int step = 0; step < point_distance(from, to); step++) {
            const Point at = point_towards(from, bearing, step);
            if (plane_at(&ink->darkness, at) < faint_line / 2) continue;
            const int here = darkness_across(image, at, bearing, on_grid ? 1 : MEDIAN);
            if (here < faint_line ||
                fmin(point_distance(at, first), point_distance(at, last)) <
                    (plane_at(&image->plane, at) == SIGN ? 3 : 1) * image->corridor)
                continue;
            const int before = darkness_across(image, point_towards(at, bearing, -narrow), bearing,
                                               MEDIAN),
                      after = darkness_across(image, point_towards(at, bearing, narrow), bearing,
                                              MEDIAN);
            if (here - MAX(before, after) >= faint_line) return true;
        }
    }
    return false;
}

/* Evening out the light can take a wide wall for a shadow. This looks at the photo as it is, for a
 * place where the route steps into darkness more suddenly or more deeply than into a shadow. */
bool crosses_darkness(const RgbImage *photo, const WallImage *image, const Polyline *line) {
    enum { EDGE_WIDTH = 4 };
    float recent[EDGE_WIDTH] = {0}, darkest = 255, sum = 0;
    size_t count = 0;
    for (size_t i = 1; i < line->count; i++) {
        const Point from = line->points[i - 1], to = line->points[i];
        const double length = point_distance(from, to);
        for (int step = 0; step < length; step++) {
            const Point at = point_between(from, to, step / length);
            if (!point_in_box(at, (Point){0, 0}, (Point){photo->width - 1, photo->height - 1}) ||
                (float)plane_at(&image->ink->darkness, at) > image->ink->faintest)
                continue;
            const float brightness =
                colour_mean(colour_of(photo->pixels[(ptrdiff_t)at.y * photo->width + (int)at.x]));
            const float level = image->ink->negative ? 255 - brightness : brightness;
            if (level < 0.55F * recent[count % EDGE_WIDTH]) return true;
            darkest = fminf(darkest, recent[count++ % EDGE_WIDTH] = level);
            sum += level;
        }
    }
    return darkest * (float)count < 0.3F * sum;
}
