/* Casts a ray through the maze. On each axis dot 2n is cell n, counted from the eye's, and the odd
 * dots are the narrow strips between cells, where walls stand. */
#include "renderer.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    float from, direction;
    int dot, step;
    float exit_depth; /* the depth at which the ray leaves this dot */
} RayAxis;

static void find_exit(RayAxis *axis) {
    const float half = axis->dot & 1 ? 0.5F - HALF_CORRIDOR : HALF_CORRIDOR;
    const float edge = 0.5F * (float)axis->dot + (float)axis->step * half;
    axis->exit_depth =
        fabsf(axis->direction) < 1e-6F ? INFINITY : (edge - axis->from) / axis->direction;
}

static RayAxis axis_from(float from, float direction) {
    const float nearest = roundf(from), off = from - nearest;
    RayAxis axis = {from, direction,
                    2 * (int)nearest + (off > HALF_CORRIDOR) - (off < -HALF_CORRIDOR),
                    direction < 0 ? -1 : 1, 0};
    find_exit(&axis);
    return axis;
}

/* The cell of a dot. For a strip it is the cell before it. */
static int cell_of(int dot) {
    return (dot - (dot & 1)) / 2;
}

/* Whether no wall touches the post at the cell's south-east corner. */
static bool post_is_isolated(const Maze *maze, Cell cell) {
    const Cell across = cell + maze->step[SOUTH] + 1;
    return maze_is_open(maze, cell, EAST) && maze_is_open(maze, cell, SOUTH) &&
           maze_is_open(maze, across, NORTH) && maze_is_open(maze, across, WEST);
}

/* A post that no wall touches is left out, so that a room has no pillars. */
static bool is_wall(const Renderer *r, int x, int y) {
    const Maze *maze = &r->game->board.maze;
    const Cell cell = cell_from_eye(r, cell_of(x), cell_of(y));
    if (!(x & y & 1)) return (x | y) & 1 && !maze_is_open(maze, cell, x & 1 ? EAST : SOUTH);
    return !post_is_isolated(maze, cell);
}

/* The face at which the ray has just entered a new dot on the axis `crossed`. */
static WallFace face_at(const Renderer *r, const RayAxis axes[2], int crossed, float depth) {
    static const Direction directions[2][2] = {{WEST, EAST}, {NORTH, SOUTH}};
    const RayAxis *through = &axes[crossed], *beside = &axes[!crossed];
    const float along = beside->from + beside->direction * depth, middle = roundf(along);
    const int before =
        cell_of(through->dot - (through->step > 0 ? through->dot & 1 : -(through->dot & 1)));
    return (WallFace){.depth = MAX(depth, 0.02F),
                      .along = along - middle,
                      .footprint = depth / (r->scale_x * MAX(fabsf(through->direction), 0.02F)),
                      .x = crossed ? (int)middle : before,
                      .y = crossed ? before : (int)middle,
                      .direction = directions[crossed][through->step > 0],
                      .shape = NO_SHAPE};
}

void cast_ray(Renderer *r, int column, Ray *ray) {
    const float aside = ((float)column + 0.5F - 0.5F * (float)r->raster.width) / r->scale_x;
    const Vec2 direction = {r->ahead.x + aside * r->right.x, r->ahead.y + aside * r->right.y};
    RayAxis axes[2] = {axis_from(r->eye.x, direction.x), axis_from(r->eye.y, direction.y)};
    *ray = (Ray){.column = column, .direction = direction};
    for (;;) {
        const int crossed = axes[1].exit_depth < axes[0].exit_depth;
        const float depth = axes[crossed].exit_depth;
        axes[crossed].dot += axes[crossed].step;
        find_exit(&axes[crossed]);
        const int x = axes[0].dot, y = axes[1].dot;
        const bool beyond = abs(axes[crossed].dot) > 2 * VIEW_RANGE;
        if (beyond || is_wall(r, x, y)) {
            ray->face = face_at(r, axes, crossed, depth);
            ray->hit = !beyond;
            return;
        }
        /* The floor of a strip belongs half to each of its cells. */
        if ((x | y) & 1) {
            load_cell(r, cell_of(x), cell_of(y));
            load_cell(r, cell_of(x + 1), cell_of(y + 1));
            continue;
        }
        const CellInfo *info = load_cell(r, x / 2, y / 2);
        const bool door = info->shape == SHAPE_DOOR;
        if ((!door && info->shape != SHAPE_GATE && info->shape != SHAPE_BRIDGE) ||
            (!x && !y && !door))
            continue;
        WallFace face = face_at(r, axes, crossed, depth);
        face.shape = info->shape;
        face.id = info->id;
        if ((ray->hit = door)) {
            ray->face = face;
            return;
        }
        if (ray->see_through_count < MAX_SEE_THROUGH)
            ray->see_through[ray->see_through_count++] = face;
    }
}

bool is_same_face(const WallFace *a, const WallFace *b) {
    const bool same_plane = a->direction % 2 ? a->x == b->x : a->y == b->y;
    return a->direction == b->direction && same_plane && a->shape == b->shape &&
           fabsf(a->depth - b->depth) < 0.3F + 0.3F * MIN(a->depth, b->depth);
}

bool project(const Renderer *r, Vec2 at, float *column, float *depth) {
    const Vec2 away = {at.x - r->eye.x, at.y - r->eye.y};
    *depth = away.x * r->ahead.x + away.y * r->ahead.y;
    if (*depth < 0.05F) return false;
    *column = 0.5F * (float)r->raster.width +
              (away.x * r->right.x + away.y * r->right.y) * r->scale_x / *depth;
    return true;
}
