#include "floor_plan.h"

#include <stdlib.h>

static bool is_inside(const Maze *maze, Cell cell) {
    return maze_is_square(maze)
               ? maze_contains(maze, maze_place(maze, cell)) && !maze_is_outside(maze, cell)
               : !maze_is_solid(maze, cell);
}

bool floor_plan_is_filled(const Drawing *drawing, Cell cell) {
    if (cell == NO_CELL || !maze_is_solid(drawing->maze, cell)) return false;
    const Place dot = lattice_dot(drawing->maze, cell);
    return !drawing->maze->tiles || drawing_is_wall(drawing, dot.x, dot.y, 0);
}

static bool is_graph_gap(const Maze *maze, const WallGap *gap, Cell cell, Direction side) {
    return gap->exists && gap->outward == side &&
           maze_cell(maze, gap->dot.x, gap->dot.y, 0) == cell;
}

static bool is_wall(const Drawing *drawing, Cell cell, Direction side, Cell beyond) {
    const Maze *maze = drawing->maze;
    if (floor_plan_is_filled(drawing, cell) || floor_plan_is_filled(drawing, beyond)) return true;
    if (!maze_is_square(maze))
        return !maze_is_open(maze, cell, side) &&
               !is_graph_gap(maze, &drawing->layout.entrance, cell, side) &&
               !is_graph_gap(maze, &drawing->layout.exit, cell, side);
    const Place dot = place_beside(lattice_dot(maze, cell), side);
    return !maze->tiles && drawing_is_wall(drawing, dot.x, dot.y, 0);
}

static Edge edge_of(const Maze *maze, Cell cell, Direction side) {
    static const Point corners[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}};
    if (!maze_is_square(maze)) return maze_edge(maze, cell, side);
    const Place at = maze_place(maze, cell);
    return (Edge){.from = {at.x + corners[side].x, at.y + corners[side].y},
                  .to = {at.x + corners[side + 1].x, at.y + corners[side + 1].y}};
}

/* Each cell works out its own corners, and rounding makes those of neighbours equal. */
static Point rounded(Point point) {
    enum { STEPS = 4096 };
    return (Point){round(point.x * STEPS) / STEPS, round(point.y * STEPS) / STEPS};
}

/* An arc becomes straight parts, none so short that the posts at its ends could meet. */
static int part_count(Edge edge, double strip_width) {
    enum { PARTS_OF_A_CIRCLE = 72 };
    const double smooth = ceil(fabs(edge.sweep) / FULL_TURN * PARTS_OF_A_CIRCLE),
                 most = floor(point_distance(edge.from, edge.to) / strip_width);
    return (int)fmax(1, fmin(smooth, most));
}

static bool add_side(FloorPlan *plan, const Drawing *drawing, Cell cell, Direction side,
                     double strip_width, Error *error) {
    const Maze *maze = drawing->maze;
    const Cell next = maze_next(maze, cell, side),
               beyond = next != cell && is_inside(maze, next) ? next : NO_CELL;
    if (beyond > cell) return true;
    const Edge edge = edge_of(maze, cell, side);
    const bool wall = is_wall(drawing, cell, side, beyond);
    const int parts = part_count(edge, strip_width);
    HalfEdge *edges = reserve(plan->edges, &plan->capacity, plan->count + 2 * (size_t)parts,
                              sizeof *edges, error);
    if (!edges) return false;
    plan->edges = edges;
    for (int i = 0; i < parts; i++) {
        const Point from = rounded(edge_point(edge, (double)i / parts)),
                    to = rounded(edge_point(edge, (i + 1.0) / parts));
        edges[plan->count++] =
            (HalfEdge){from, point_bearing(from, to), .cell = cell, .is_wall = wall};
        edges[plan->count++] =
            (HalfEdge){to, point_bearing(to, from), .cell = beyond, .is_wall = wall};
    }
    return true;
}

static int compare_numbers(double a, double b) {
    return (a > b) - (a < b);
}

static int compare_starts(const HalfEdge *a, const HalfEdge *b) {
    const int by_row = compare_numbers(a->from.y, b->from.y);
    return by_row ? by_row : compare_numbers(a->from.x, b->from.x);
}

static int compare_edges(const void *first, const void *second) {
    const HalfEdge *a = *(HalfEdge *const *)first, *b = *(HalfEdge *const *)second;
    const int by_start = compare_starts(a, b);
    return by_start ? by_start : compare_numbers(a->bearing, b->bearing);
}

/* `around` has the half-edges that leave one point, in clockwise order. Two neighbouring strips
 * share the corner at which their borders cross. */
static void make_post(HalfEdge *const *around, size_t count, double strip_width) {
    bool has_wall = false;
    for (size_t i = 0; i < count; i++) has_wall |= around[i]->is_wall;
    for (size_t i = 0; i < count; i++) {
        HalfEdge *edge = around[i], *next = around[(i + 1) % count];
        const double half = fmod(next->bearing - edge->bearing + FULL_TURN, FULL_TURN) / 2;
        edge->right = next->left =
            point_towards(edge->from, edge->bearing + half, strip_width / 2 / sin(half));
        edge->post_is_wall = has_wall;
        edge->post_has_area = count > 2;
    }
}

static bool make_posts(const FloorPlan *plan, double strip_width, Error *error) {
    HalfEdge **sorted = allocate(plan->count, sizeof(HalfEdge *), error);
    if (!sorted) return false;
    for (size_t i = 0; i < plan->count; i++) sorted[i] = &plan->edges[i];
    qsort((void *)sorted, plan->count, sizeof(HalfEdge *), compare_edges);
    for (size_t first = 0, end = 0; first < plan->count; first = end) {
        while (end < plan->count && !compare_starts(sorted[first], sorted[end])) end++;
        make_post(sorted + first, end - first, strip_width);
    }
    free((void *)sorted);
    return true;
}

bool floor_plan_make(FloorPlan *plan, const Drawing *drawing, double strip_width, Error *error) {
    static const Neighbourhood square = {.side_count = 4, .sides = {NORTH, EAST, SOUTH, WEST}};
    const Maze *maze = drawing->maze;
    *plan = (FloorPlan){0};
    for (Cell cell = 1; cell < maze->size; cell++) {
        if (!is_inside(maze, cell)) continue;
        const Neighbourhood *around =
            maze_is_square(maze) ? &square : maze_neighbourhood(maze, cell);
        for (int i = 0; i < around->side_count; i++)
            if (!add_side(plan, drawing, cell, around->sides[i], strip_width, error)) return false;
    }
    return make_posts(plan, strip_width, error);
}
