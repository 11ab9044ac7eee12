/* Turns a route into a smooth line through the picture. */
#include "gridless.h"

#include <stdlib.h>

/* Walks the pixels of a straight line, by steps north, east, south and west (Bresenham). */
typedef struct {
    Place at, to;
    int across, down, error;
} LineWalk;

static LineWalk line_walk_start(Point from, Point to) {
    const Place at = {(int)floor(from.x), (int)floor(from.y), 0},
                end = {(int)floor(to.x), (int)floor(to.y), 0};
    const int across = abs(end.x - at.x), down = abs(end.y - at.y);
    return (LineWalk){at, end, across, down, down - across};
}

/* Takes one step and returns its direction, or WAIT at the end of the line. */
static Direction line_walk_step(LineWalk *walk) {
    const Place at = walk->at, to = walk->to;
    if (at.x == to.x && at.y == to.y) return WAIT;
    const bool horizontal = at.y == to.y || (at.x != to.x && walk->error < 0);
    const Direction dir = horizontal ? (to.x > at.x ? EAST : WEST) : (to.y > at.y ? SOUTH : NORTH);
    walk->error += horizontal ? 2 * walk->down : -2 * walk->across;
    walk->at = place_beside(at, dir);
    return dir;
}

bool floor_line_is_clear(const FloorMap *floor_map, Point from, Point to) {
    LineWalk walk = line_walk_start(from, to);
    do {
        const int x = walk.at.x - floor_map->left, y = walk.at.y - floor_map->top;
        if (x < 0 || y < 0 ||
            !plane_get(&floor_map->clearance, x / floor_map->scale, y / floor_map->scale))
            return false;
    } while (line_walk_step(&walk) != WAIT);
    return true;
}

bool polyline_add(Polyline *line, Point at, Error *error) {
    Point *points = reserve(line->points, &line->capacity, line->count + 1, sizeof *points, error);
    if (!points) return false;
    line->points = points;
    points[line->count++] = at;
    return true;
}

/* Rounds a corner with a parabola that starts and ends about half a corridor's width from it. */
static bool add_bend(Polyline *line, Point before, Point corner, Point after, double corridor,
                     Error *error) {
    const int pieces = (int)fmin(corridor / 2, 12);
    if (pieces < 2) return polyline_add(line, corner, error);
    const Point in = point_between(corner, before,
                                   fmin(0.5, 0.6 * corridor / point_distance(corner, before))),
                out = point_between(corner, after,
                                    fmin(0.5, 0.6 * corridor / point_distance(corner, after)));
    for (int i = 0; i <= pieces; i++) {
        const double share = (double)i / pieces;
        if (!polyline_add(line,
                          point_between(point_between(in, corner, share),
                                        point_between(corner, out, share), share),
                          error))
            return false;
    }
    return true;
}

static bool follow_cells(const Placement *placement, const Maze *maze, const Route *route,
                         Polyline *line, Error *error) {
    Cell cell = maze->start;
    bool ok = true;
    for (size_t i = 0; ok && i <= route->length; i++) {
        const Cell next = i < route->length ? cell + maze->step[route->moves[i]] : cell;
        const Point at = placement_point(placement, maze, cell);
        if (has_no_grid(placement) || !i || i == route->length) ok = polyline_add(line, at, error);
        else if (route->moves[i] != route->moves[i - 1])
            ok = add_bend(line,
                          placement_point(placement, maze, cell - maze->step[route->moves[i - 1]]),
                          at, placement_point(placement, maze, next), placement->corridor, error);
        cell = next;
    }
    return ok;
}

static bool can_pass(const FloorMap *floor_map, Point from, Point via, Point to) {
    return floor_line_is_clear(floor_map, from, via) && floor_line_is_clear(floor_map, via, to);
}

/* Adds and removes points so that they are about `spacing` apart. */
static bool respace(const FloorMap *floor_map, double spacing, Polyline *line, Error *error) {
    Polyline even = {0};
    bool ok = polyline_add(&even, line->points[0], error);
    for (size_t i = 1; ok && i < line->count; i++) {
        const Point last = even.points[even.count - 1], at = line->points[i],
                    half = point_between(last, at, 0.5);
        if (i + 1 < line->count && point_distance(last, line->points[i + 1]) < 1.2 * spacing &&
            floor_line_is_clear(floor_map, last, line->points[i + 1]))
            continue;
        if (point_distance(last, at) > 1.4 * spacing && can_pass(floor_map, last, half, at))
            ok = polyline_add(&even, half, error);
        ok = ok && polyline_add(&even, at, error);
    }
    free(line->points);
    *line = even;
    return ok;
}

/* Moves a point sideways, towards where the clearance is equal on both sides or is large enough. */
static Point centred(const FloorMap *floor_map, double corridor, Point at, Point before,
                     Point after) {
    const double length = point_distance(before, after), enough = 0.6 * corridor;
    const double reach = fmax(floor_map->scale, fmin(corridor / 4, floor_clearance(floor_map, at)));
    if (length < 1) return at;
    const Point aside = {at.x + (before.y - after.y) * reach / length,
                         at.y + (after.x - before.x) * reach / length};
    const double gain = fmin(enough, floor_clearance(floor_map, aside)) -
                        fmin(enough, floor_clearance(floor_map, point_between(at, aside, -1)));
    return point_between(at, aside, gain / reach / 2);
}

/* Smooths the line once. A point moves only if both of its segments stay on the floor, so the line
 * never touches a wall. */
static void relax(const FloorMap *floor_map, double corridor, bool centring, Polyline *line) {
    Point *points = line->points;
    for (size_t i = 1; i + 1 < line->count; i++) {
        const Point before = points[i - 1], after = points[i + 1];
        Point at = point_between(points[i], point_between(before, after, 0.5), 0.6);
        if (centring) at = centred(floor_map, corridor, at, before, after);
        if (can_pass(floor_map, before, at, after)) points[i] = at;
    }
}

bool polyline_from_route(const Placement *placement, const Maze *maze, const Route *route,
                         Polyline *line, Error *error) {
    enum { CENTRING_ROUNDS = 10, SMOOTHING_ROUNDS = 3 };
    *line = (Polyline){0};
    if (!has_no_grid(placement)) return follow_cells(placement, maze, route, line, error);
    bool ok = polyline_add(line, placement->ends[0], error) &&
              follow_cells(placement, maze, route, line, error) &&
              polyline_add(line, placement->ends[1], error);
    for (int round = 0; ok && round < CENTRING_ROUNDS + SMOOTHING_ROUNDS; round++) {
        const bool centring = round < CENTRING_ROUNDS;
        ok = !centring ||
             respace(&placement->floor_map, fmax(2, placement->corridor / 4), line, error);
        if (ok) relax(&placement->floor_map, placement->corridor, centring, line);
    }
    return ok;
}

bool polyline_to_moves(const Polyline *line, Route *moves, Error *error) {
    for (size_t i = 1; i < line->count; i++) {
        LineWalk walk = line_walk_start(line->points[i - 1], line->points[i]);
        for (Direction dir; (dir = line_walk_step(&walk)) != WAIT;)
            if (moves->length && moves->moves[moves->length - 1] == opposite(dir)) moves->length--;
            else if (!route_add(moves, dir, error)) return false;
    }
    return true;
}
