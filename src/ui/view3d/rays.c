/* Follows a ray through the lattice, in which dot 2n is cell n and the odd dots are the narrow
 * strips between cells. */
#include "renderer.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    float from, way;
    int dot, step;
    float leaves; /* the depth at which the ray leaves this dot */
} Axis;

static void find_exit(Axis *axis) {
    const float half = axis->dot & 1 ? 0.5F - HALF_CORRIDOR : HALF_CORRIDOR;
    const float edge = 0.5F * (float)axis->dot + (float)axis->step * half;
    axis->leaves = fabsf(axis->way) < 1e-6F ? INFINITY : (edge - axis->from) / axis->way;
}

static Axis axis_from(float from, float way) {
    const float nearest = roundf(from), off = from - nearest;
    Axis axis = {from, way, 2 * (int)nearest + (off > HALF_CORRIDOR) - (off < -HALF_CORRIDOR),
                 way < 0 ? -1 : 1, 0};
    find_exit(&axis);
    return axis;
}

/* Of a strip, the one before it. */
static int cell_of(int dot) {
    return (dot - (dot & 1)) / 2;
}

/* A post with no wall at it is left out, so that a room is a room. */
static bool is_wall(const Sight *sight, int x, int y) {
    const Maze *maze = &sight->game->board.maze;
    const Cell cell = sight_cell(sight, cell_of(x), cell_of(y));
    if (!(x & y & 1)) return (x | y) & 1 && !maze_is_open(maze, cell, x & 1 ? EAST : SOUTH);
    return !post_stands_free(maze, cell);
}

/* Where the ray has just crossed into a new dot of `crossed`. */
static Face face_at(const Sight *sight, const Axis axes[2], int crossed, float depth) {
    const Axis *through = &axes[crossed], *beside = &axes[!crossed];
    const float along = beside->from + beside->way * depth, middle = roundf(along);
    const int before =
        cell_of(through->dot - (through->step > 0 ? through->dot & 1 : -(through->dot & 1)));
    return (Face){.depth = MAX(depth, 0.02F),
                  .along = along - middle,
                  .slant = depth / (sight->across * MAX(fabsf(through->way), 0.02F)),
                  .x = crossed ? (int)middle : before,
                  .y = crossed ? before : (int)middle,
                  .way = crossed             ? (through->step > 0 ? SOUTH : NORTH)
                         : through->step > 0 ? EAST
                                             : WEST,
                  .shape = NO_SHAPE};
}

void cast_ray(Sight *sight, int column, Ray *ray) {
    const float aside = ((float)column + 0.5F - 0.5F * (float)sight->raster.width) / sight->across;
    const Vector way = {sight->ahead.x + aside * sight->right.x,
                        sight->ahead.y + aside * sight->right.y};
    Axis axes[2] = {axis_from(sight->eye.x, way.x), axis_from(sight->eye.y, way.y)};
    *ray = (Ray){.column = column, .way = way};
    for (;;) {
        const int crossed = axes[1].leaves < axes[0].leaves;
        const float depth = axes[crossed].leaves;
        axes[crossed].dot += axes[crossed].step;
        find_exit(&axes[crossed]);
        const int x = axes[0].dot, y = axes[1].dot;
        const bool beyond = abs(axes[crossed].dot) > 2 * RANGE;
        if (beyond || is_wall(sight, x, y)) {
            ray->end = face_at(sight, axes, crossed, depth);
            ray->ends = !beyond;
            return;
        }
        /* The floor of a strip belongs half to each of its cells. */
        if ((x | y) & 1) {
            survey(sight, cell_of(x), cell_of(y));
            survey(sight, cell_of(x + 1), cell_of(y + 1));
            continue;
        }
        const Square *square = survey(sight, x / 2, y / 2);
        const bool door = square->shape == SHAPE_DOOR;
        if ((!door && square->shape != SHAPE_GATE && square->shape != SHAPE_BRIDGE) ||
            (!x && !y && !door))
            continue;
        Face face = face_at(sight, axes, crossed, depth);
        face.shape = square->shape;
        face.id = square->id;
        if ((ray->ends = door)) {
            ray->end = face;
            return;
        }
        if (ray->pane_count < MOST_PANES) ray->panes[ray->pane_count++] = face;
    }
}

bool is_same_face(const Face *a, const Face *b) {
    const bool same_plane = a->way % 2 ? a->x == b->x : a->y == b->y;
    return a->way == b->way && same_plane && a->shape == b->shape &&
           fabsf(a->depth - b->depth) < 0.3F + 0.3F * MIN(a->depth, b->depth);
}

bool project(const Sight *sight, Vector at, float *column, float *depth) {
    const Vector away = {at.x - sight->eye.x, at.y - sight->eye.y};
    *depth = away.x * sight->ahead.x + away.y * sight->ahead.y;
    if (*depth < 0.05F) return false;
    *column = 0.5F * (float)sight->raster.width +
              (away.x * sight->right.x + away.y * sight->right.y) * sight->across / *depth;
    return true;
}
