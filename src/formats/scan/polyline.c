/* A route as a line through the picture. */
#include "gridless.h"

#include <stdlib.h>

bool polyline_add(Polyline *thread, Point at, Error *error) {
    Point *points =
        reserve(thread->points, &thread->capacity, thread->count + 1, sizeof *points, error);
    if (!points) return false;
    thread->points = points;
    points[thread->count++] = at;
    return true;
}

/* A parabola that leaves the two legs half a corridor from their corner. */
static bool add_bend(Polyline *thread, Point before, Point corner, Point after, double room,
                     Error *error) {
    const int pieces = (int)fmin(room / 2, 12);
    if (pieces < 2) return polyline_add(thread, corner, error);
    const Point in = point_between(corner, before,
                                   fmin(0.5, 0.6 * room / point_distance(corner, before))),
                out = point_between(corner, after,
                                    fmin(0.5, 0.6 * room / point_distance(corner, after)));
    for (int i = 0; i <= pieces; i++) {
        const double share = (double)i / pieces;
        if (!polyline_add(thread,
                          point_between(point_between(in, corner, share),
                                        point_between(corner, out, share), share),
                          error))
            return false;
    }
    return true;
}

static bool follow_cells(const Placement *placement, const Maze *maze, const Route *route,
                         Polyline *thread, Error *error) {
    Cell cell = maze->start;
    bool ok = true;
    for (size_t i = 0; ok && i <= route->length; i++) {
        const Cell next = i < route->length ? cell + maze->step[route->moves[i]] : cell;
        const Point at = placement_point(placement, maze, cell);
        if (has_no_grid(placement) || !i || i == route->length)
            ok = polyline_add(thread, at, error);
        else if (route->moves[i] != route->moves[i - 1])
            ok = add_bend(thread,
                          placement_point(placement, maze, cell - maze->step[route->moves[i - 1]]),
                          at, placement_point(placement, maze, next), placement->corridor, error);
        cell = next;
    }
    return ok;
}

static bool can_pass(const FloorMap *ground, Point from, Point by, Point to) {
    return floor_line_is_clear(ground, from, by) && floor_line_is_clear(ground, by, to);
}

/* Keeps the points about `spacing` apart. */
static bool respace(const FloorMap *ground, double spacing, Polyline *thread, Error *error) {
    Polyline even = {0};
    bool ok = polyline_add(&even, thread->points[0], error);
    for (size_t i = 1; ok && i < thread->count; i++) {
        const Point last = even.points[even.count - 1], at = thread->points[i],
                    half = point_between(last, at, 0.5);
        if (i + 1 < thread->count && point_distance(last, thread->points[i + 1]) < 1.2 * spacing &&
            floor_line_is_clear(ground, last, thread->points[i + 1]))
            continue;
        if (point_distance(last, at) > 1.4 * spacing && can_pass(ground, last, half, at))
            ok = polyline_add(&even, half, error);
        ok = ok && polyline_add(&even, at, error);
    }
    free(thread->points);
    *thread = even;
    return ok;
}

/* Sideways, to where the clearance is the same on both sides, or is enough. */
static Point centred(const FloorMap *ground, double room, Point at, Point before, Point after) {
    const double length = point_distance(before, after), enough = 0.6 * room;
    const double reach = fmax(ground->scale, fmin(room / 4, floor_clearance(ground, at)));
    if (length < 1) return at;
    const Point aside = {at.x + (before.y - after.y) * reach / length,
                         at.y + (after.x - before.x) * reach / length};
    const double gain = fmin(enough, floor_clearance(ground, aside)) -
                        fmin(enough, floor_clearance(ground, point_between(at, aside, -1)));
    return point_between(at, aside, gain / reach / 2);
}

/* A point moves only if both of its lines stay clear, so the thread never touches a wall. */
static void relax(const FloorMap *ground, double room, bool centring, Polyline *thread) {
    Point *points = thread->points;
    for (size_t i = 1; i + 1 < thread->count; i++) {
        const Point before = points[i - 1], after = points[i + 1];
        Point at = point_between(points[i], point_between(before, after, 0.5), 0.6);
        if (centring) at = centred(ground, room, at, before, after);
        if (can_pass(ground, before, at, after)) points[i] = at;
    }
}

bool polyline_from_route(const Placement *placement, const Maze *maze, const Route *route,
                         Polyline *thread, Error *error) {
    enum { CENTRING_ROUNDS = 10, SMOOTHING_ROUNDS = 3 };
    *thread = (Polyline){0};
    if (!has_no_grid(placement)) return follow_cells(placement, maze, route, thread, error);
    bool ok = polyline_add(thread, placement->ends[0], error) &&
              follow_cells(placement, maze, route, thread, error) &&
              polyline_add(thread, placement->ends[1], error);
    for (int round = 0; ok && round < CENTRING_ROUNDS + SMOOTHING_ROUNDS; round++) {
        const bool centring = round < CENTRING_ROUNDS;
        ok = !centring ||
             respace(&placement->floor_map, fmax(2, placement->corridor / 4), thread, error);
        if (ok) relax(&placement->floor_map, placement->corridor, centring, thread);
    }
    return ok;
}

bool polyline_to_moves(const Polyline *thread, Route *moves, Error *error) {
    for (size_t i = 1; i < thread->count; i++) {
        LineWalk stride = line_walk_start(thread->points[i - 1], thread->points[i]);
        for (Direction way; (way = line_walk_step(&stride)) != WAIT;)
            if (moves->length && moves->moves[moves->length - 1] == opposite(way)) moves->length--;
            else if (!route_add(moves, way, error)) return false;
    }
    return true;
}
