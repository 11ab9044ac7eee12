/* Looks for walls that were too pale for either reader, once the grid shows where they would be. */
#include "picture.h"

static int brightness_at(const RgbImage *image, Point at) {
    const Rgb colour =
        image->pixels[(ptrdiff_t)clamp((int)at.y, 0, image->height - 1) * image->width +
                      clamp((int)at.x, 0, image->width - 1)];
    return (colour.red + colour.green + colour.blue) / 3;
}

/* Whether a point is darker than a light floor on both sides of it, or lighter than a dark one. */
static bool stands_out(const RgbImage *image, Point at, Point side) {
    enum { MIN_CONTRAST = 12, DARK_FLOOR = 96 };
    const int here = brightness_at(image, at),
              before = brightness_at(image, (Point){at.x - side.x, at.y - side.y}),
              after = brightness_at(image, (Point){at.x + side.x, at.y + side.y});
    return (MAX(before, after) < DARK_FLOOR ? here - MAX(before, after)
                                            : MIN(before, after) - here) >= MIN_CONTRAST;
}

/* Whether a thin line lies square across the way from the centre of one cell to the next. */
static bool has_line_between(const RgbImage *image, Point from, Point to) {
    enum { LANES_EACH_SIDE = 4 };
    const Point way = {to.x - from.x, to.y - from.y}, side = {0.2 * way.x, 0.2 * way.y};
    const double length = point_distance(from, to);
    for (int step = (int)(0.38 * length); step <= 0.62 * length; step++) {
        const Point middle = point_between(from, to, step / length);
        int misses = 0;
        for (int lane = -LANES_EACH_SIDE; lane <= LANES_EACH_SIDE && misses < 2; lane++) {
            const double aside = 0.28 * lane / LANES_EACH_SIDE;
            misses += !stands_out(
                image, (Point){middle.x - aside * way.y, middle.y + aside * way.x}, side);
        }
        if (misses < 2) return true;
    }
    return false;
}

/* Closes each passage that has a line across it. Returns false if none has, or if so many have that
 * the lines are the ruling of the paper. */
static bool close_lined_passages(const SourcePicture *picture, Maze *maze) {
    uint32_t passages = 0, closed = 0;
    for (Cell cell = 0; cell < maze->size; cell++)
        for (Direction way = EAST; way <= SOUTH; way++) {
            if (!maze_is_open(maze, cell, way)) continue;
            const Cell next = cell + maze->step[way];
            passages++;
            if (!has_line_between(&picture->file.rgb,
                                  placement_point(&picture->placement, maze, cell),
                                  placement_point(&picture->placement, maze, next)))
                continue;
            maze->cells[cell] &= (uint8_t)~side_bit(way);
            maze->cells[next] &= (uint8_t)~side_bit(way == EAST ? WEST : NORTH);
            closed++;
        }
    return closed && 2 * closed < passages;
}

static uint32_t steps_to_goal(Distances *distances, const Maze *maze) {
    distances_measure(distances, maze, maze->start, NULL, 0);
    return distances->steps[maze->goals[0]];
}

/* A line that would leave no route at all is a crease or a watermark, since mazes have one. */
bool check_no_faint_walls(Importer *importer) {
    enum { MIN_CORRIDOR = 6 };
    const SourcePicture *picture = importer->picture;
    const Maze *maze = importer->maze;
    if (!picture->file.rgb.pixels || maze->tiles || picture->placement.corridor < MIN_CORRIDOR ||
        maze->start == NO_CELL || !maze->goal_count)
        return true;
    Maze closed = {0};
    Distances distances = {0};
    bool ok = maze_copy(&closed, maze, importer->error);
    if (ok && close_lined_passages(picture, &closed) &&
        (ok = distances_init(&distances, maze, importer->error))) {
        const uint32_t longer = steps_to_goal(&distances, &closed);
        if (longer != UNREACHED && longer > steps_to_goal(&distances, maze)) {
            unclear_set(
                &importer->unclear, UNCLEAR_WALLS,
                "no maze could be read reliably: its route crosses a line that may be a wall");
            ok = fail_unclear(&importer->unclear, importer->error);
        }
    }
    distances_free(&distances);
    maze_free(&closed);
    return ok;
}
