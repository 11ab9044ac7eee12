#include "route_check.h"

#include "crossings.h"
#include "gridless.h"

#include <stdlib.h>

static bool list_points(const ScanResult *result, const Route *route, Polyline *line,
                        Error *error) {
    const Maze *maze = &result->maze;
    Cell cell = maze->start;
    for (size_t i = 0; i <= route->length; i++) {
        if (!polyline_add(line, placement_point(&result->placement, maze, cell), error))
            return false;
        if (i < route->length) cell += maze->step[route->moves[i]];
    }
    return true;
}

/* Whether the outside of the maze is in view from a point, and not just through an opening. */
static bool is_exposed(const WallImage *image, Point from) {
    enum { RAYS = 12, MIN_CLEAR = 3 };
    int clear = 0;
    for (int i = 0; i < RAYS; i++)
        clear += leads_outside(image, from, (i + 0.25) * FULL_TURN / RAYS);
    return clear >= MIN_CLEAR;
}

static bool is_on_the_rim(const WallImage *image, Point at) {
    enum { BEARINGS = 8 };
    for (int i = 0; i < BEARINGS; i++)
        if (!hull_contains(&image->hull, point_towards(at, i * FULL_TURN / BEARINGS,
                                                       1.3 * image->corridor + image->wall)))
            return true;
    return false;
}

static bool is_by_a_pale_line(const WallImage *image, Point at) {
    const PixelBox pixel = {{(int)at.x, (int)at.y}, {(int)at.x + 1, (int)at.y + 1}};
    for (int i = 0; i < image->pale_line_count; i++)
        if (boxes_are_close(pixel, image->pale_lines[i], 1.5 * image->corridor)) return true;
    return false;
}

static void check_course(const WallImage *image, const Placement *placement, const Polyline *line,
                         RouteFaults *faults) {
    const int size = MIN(box_span(image->box, 0), box_span(image->box, 1));
    double length = 0, on_rim = 0, exposed = 0, in_the_open = 0;
    for (size_t i = 1; i < line->count; i++) {
        const Point at = line->points[i];
        const double step = point_distance(line->points[i - 1], at);
        length += step;
        if (is_on_the_rim(image, at)) on_rim += step;
        if (is_exposed(image, at)) exposed += step;
        if (has_no_grid(placement) &&
            floor_clearance(&placement->floor_map, at) > 1.2 * image->corridor)
            in_the_open += step;
    }
    faults->follows_outline =
        (on_rim > 0.85 * length && size > 8 * image->corridor) || in_the_open > 0.4 * length;
    faults->is_exposed = exposed > 0.3 * length && exposed > 3 * image->corridor;
    faults->ends_by_pale_line = is_by_a_pale_line(image, line->points[0]) ||
                                is_by_a_pale_line(image, line->points[line->count - 1]);
    faults->is_short = length < 0.25 * size;
}

bool route_check(const RgbImage *photo, const WallImage *image, const ScanResult *result,
                 const Route *route, bool has_loops, RouteFaults *faults, Error *error) {
    Polyline line = {0}, smooth = {0};
    Barriers barriers;
    const bool may_lack = may_lack_walls(result, has_loops);
    /* A higher threshold may pass over a crease, but must not hide the line that closes a loop. */
    const double faint_line =
        0.35 *
        (has_loops ? fminf(image->threshold, ink_usual_threshold(image->ink)) : image->threshold);
    const bool ok = list_points(result, route, &line, error) &&
                    find_barriers(image, &line, &barriers, error) &&
                    (!may_lack ||
                     polyline_from_route(&result->placement, &result->maze, route, &smooth, error));
    if (ok) {
        faults->crosses_wall = barriers.wall || crosses_darkness(photo, image, &line);
        faults->crosses_line =
            may_lack ? barriers.colour || crosses_faint_line(image, &smooth, faint_line,
                                                             !has_no_grid(&result->placement))
                     : barriers.colour && result->maze.tiles;
        check_course(image, &result->placement, &line, faults);
    }
    free(line.points);
    free(smooth.points);
    return ok;
}
