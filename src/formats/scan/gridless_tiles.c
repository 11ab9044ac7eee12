/* Covers the floor of a maze with no grid with the largest tiles that keep every passage. A step
 * between two floor tiles never crosses a wall. */
#include "gridless.h"

#include <stdlib.h>

typedef struct {
    const Gridless *gridless;
    const Point *ends;
    PixelBox box;       /* around the parts of the floor that hold the ends */
    bool joined;        /* both ends are in the same part */
    Polyline samples;   /* a point in each stretch of corridor */
    size_t islands;     /* the number of free-standing walls */
    int size, first[2]; /* the tile size and the first tile's centre, in squares */
    Plane tiles;
    Blobs parts;
    Place end_tiles[2];
} Tiling;

/* Adds the widest place in a block to the samples, if it is in a corridor that an end can reach. */
static bool add_corridor_sample(Tiling *tiling, int left, int top, int block, Error *error) {
    const Gridless *gridless = tiling->gridless;
    Place best = {0};
    for (int y = top; y < top + block; y++)
        for (int x = left; x < left + block; x++)
            if (plane_get(&gridless->floor_map.clearance, x, y) > best.z)
                best = (Place){x, y, plane_get(&gridless->floor_map.clearance, x, y)};
    if (best.z < DISTANCE_UNIT * gridless->corridor * 0.35) return true;
    const Point at = floor_point(&gridless->floor_map, best.x, best.y);
    const Blob *part = gridless_part_at(gridless, at);
    return (part != gridless_part_at(gridless, tiling->ends[0]) &&
            part != gridless_part_at(gridless, tiling->ends[1])) ||
           polyline_add(&tiling->samples, at, error);
}

static bool prepare(Tiling *tiling, Error *error) {
    const Gridless *gridless = tiling->gridless;
    const Blob *from = gridless_part_at(gridless, tiling->ends[0]),
               *to = gridless_part_at(gridless, tiling->ends[1]);
    const int block = (int)fmax(2, gridless->corridor * 0.7);
    tiling->box = box_join(from->box, to->box);
    tiling->joined = from == to;
    for (int y = tiling->box.from[1]; y < tiling->box.to[1]; y += block)
        for (int x = tiling->box.from[0]; x < tiling->box.to[0]; x += block)
            if (!add_corridor_sample(tiling, x, y, block, error)) return false;
    return count_islands(&gridless->floor_map.clearance, gridless->corridor, &tiling->islands,
                         error);
}

static Point tile_point(const Tiling *tiling, int x, int y) {
    return floor_point(&tiling->gridless->floor_map, tiling->first[0] + x * tiling->size,
                       tiling->first[1] + y * tiling->size);
}

/* Finds the nearest tile that has a value of at least `min` and a clear line to the point. */
static bool find_tile(const Tiling *tiling, Point at, uint8_t min, Place *tile) {
    const Place square = floor_square(&tiling->gridless->floor_map, at);
    const int column = (square.x - tiling->first[0] + tiling->size / 2) / tiling->size,
              row = (square.y - tiling->first[1] + tiling->size / 2) / tiling->size;
    for (int away = 0; away <= 2; away++) {
        for (int y = row - 1; y <= row + 1; y++) {
            for (int x = column - 1; x <= column + 1; x++) {
                if (abs(x - column) + abs(y - row) != away ||
                    plane_get(&tiling->tiles, x, y) < min ||
                    !floor_line_is_clear(&tiling->gridless->floor_map, at,
                                         tile_point(tiling, x, y)) ||
                    !floor_line_is_clear(&tiling->gridless->floor_map, tile_point(tiling, x, y),
                                         at))
                    continue;
                *tile = (Place){x, y, 0};
                return true;
            }
        }
    }
    return false;
}

enum { SOLID, FLOOR, KEPT };

/* Whether a wall lies between a square and the square one tile before it on an axis. */
static bool has_wall_between(const Plane *clearance, int x, int y, int axis, int size) {
    for (int i = 1; i < size; i++)
        if (!plane_get(clearance, axis ? x : x - i, axis ? y - i : y)) return true;
    return false;
}

/* A tile is floor if its centre is. If a wall separates two adjacent floor tiles, the one nearer to
 * the wall becomes solid. */
static void place_tile(Tiling *tiling, int column, int row) {
    const Plane *clearance = &tiling->gridless->floor_map.clearance;
    const int size = tiling->size, x = tiling->first[0] + column * size,
              y = tiling->first[1] + row * size, own = plane_get(clearance, x, y);
    uint8_t *const tile = plane_row(&tiling->tiles, row) + column;
    uint8_t *const before[] = {tile - 1, tile - tiling->tiles.width};
    bool separated[2];
    if (!own) return;
    for (int axis = 0; axis < 2; axis++) {
        separated[axis] = *before[axis] == FLOOR && has_wall_between(clearance, x, y, axis, size);
        if (separated[axis] &&
            plane_get(clearance, axis ? x : x - size, axis ? y - size : y) >= own)
            return;
    }
    *tile = FLOOR;
    for (int axis = 0; axis < 2; axis++)
        if (separated[axis]) *before[axis] = SOLID;
}

static bool place_tiles(Tiling *tiling, int size, int shift, Error *error) {
    int counts[2];
    tiling->size = size;
    for (int axis = 0; axis < 2; axis++) {
        tiling->first[axis] =
            tiling->box.from[axis] - size + (axis ? shift / 2 : shift % 2) * size / 2;
        counts[axis] = (tiling->box.to[axis] - 1 - tiling->first[axis]) / size + 2;
    }
    plane_free(&tiling->tiles);
    blobs_free(&tiling->parts);
    if (!plane_init(&tiling->tiles, counts[0], counts[1], error)) return false;
    for (int y = 1; y + 1 < counts[1]; y++)
        for (int x = 1; x + 1 < counts[0]; x++) place_tile(tiling, x, y);
    return blobs_find(&tiling->tiles, FLOOR, FLOOR, BY_SIDES, &tiling->parts, error);
}

/* Sets *kept if the tiles keep every passage: the ends are still connected, each stretch of
 * corridor has a tile that they reach, and no two walls have merged. */
static bool try_tiles(Tiling *tiling, bool *kept, Error *error) {
    Blob *parts[2];
    Place ignored;
    size_t islands;
    *kept = false;
    for (int end = 0; end < 2; end++) {
        if (!find_tile(tiling, tiling->ends[end], FLOOR, &tiling->end_tiles[end])) return true;
        parts[end] = blobs_at(&tiling->parts, tiling->end_tiles[end].x, tiling->end_tiles[end].y);
    }
    if (tiling->joined && parts[0] != parts[1]) return true;
    for (size_t i = 0; i < tiling->parts.count; i++) tiling->parts.list[i].value = SOLID;
    parts[0]->value = parts[1]->value = KEPT;
    blobs_paint(&tiling->parts, &tiling->tiles);
    *kept = tiling->size == 1;
    for (size_t i = 0; !*kept && i < tiling->samples.count; i++)
        if (!find_tile(tiling, tiling->samples.points[i], KEPT, &ignored)) return true;
    if (!count_islands(&tiling->tiles, 0, &islands, error)) return false;
    *kept |= !tiling->joined || islands >= tiling->islands;
    return true;
}

static bool make_maze(const Tiling *tiling, ScanResult *result, Error *error) {
    Maze *maze = &result->maze;
    const Place *ends = tiling->end_tiles;
    const PixelBox box = box_join(blobs_at(&tiling->parts, ends[0].x, ends[0].y)->box,
                                  blobs_at(&tiling->parts, ends[1].x, ends[1].y)->box);
    const int left = box.from[0] - 1, top = box.from[1] - 1;
    if (!maze_init(maze, box_span(box, 0) + 2, box_span(box, 1) + 2, 1, error) ||
        !placement_init(&result->placement, maze, error))
        return false;
    for (int y = 0; y < maze->height; y++) {
        result->placement.centres[1][y] = tile_point(tiling, 0, top + y).y;
        for (int x = 0; x < maze->width; x++)
            if (plane_get(&tiling->tiles, left + x, top + y) == SOLID)
                maze->cells[maze_cell(maze, x, y, 0)] = CELL_SOLID;
    }
    for (int x = 0; x < maze->width; x++)
        result->placement.centres[0][x] = tile_point(tiling, left + x, 0).x;
    maze_join_tiles(maze);
    maze->shaped = true;
    maze->start = maze_cell(maze, ends[0].x - left, ends[0].y - top, 0);
    return maze_add_goal(maze, maze_cell(maze, ends[1].x - left, ends[1].y - top, 0), error);
}

/* Whether the tile's neighbours stay connected without it, and it is not an end or a dead end. */
static bool can_be_filled(const Maze *maze, Cell cell) {
    int neighbours = 0, joints = 0;
    for (unsigned side = NORTH; side < UP; side++) {
        const unsigned next = (side + 1) % FLAT_DIRECTIONS;
        if (!maze_is_open(maze, cell, side)) continue;
        neighbours++;
        joints +=
            maze_is_open(maze, cell, next) && maze_is_open(maze, cell + maze->step[side], next);
    }
    return neighbours > 1 && joints == neighbours - 1 && cell != maze->start &&
           !maze_is_goal(maze, cell);
}

static bool faces_a_corner(const Maze *maze, Cell cell) {
    for (unsigned side = NORTH; side < UP; side++) {
        const unsigned next = (side + 1) % FLAT_DIRECTIONS;
        if (!maze_is_open(maze, cell, side) && !maze_is_open(maze, cell, next) &&
            !maze_is_solid(maze, cell + maze->step[side] + maze->step[next]))
            return true;
    }
    return false;
}

/* A diagonal wall comes out as tiles that touch only at their corners, which look like scattered
 * blocks. Filling a tile beside each such corner makes the wall a line again. */
static void seal_corners(Maze *maze) {
    for (Cell cell = 0; cell < maze->size; cell++)
        if (!maze_is_solid(maze, cell) && faces_a_corner(maze, cell) && can_be_filled(maze, cell))
            maze_fill_tile(maze, cell);
}

bool gridless_to_tiles(const Gridless *gridless, ScanResult *result, Error *error) {
    enum { LARGE = 1 << 20 };
    /* Shifting the tiles by half their size may help, but is worth the time only in a small
     * maze. */
    const int shifts = plane_area(&gridless->floor_map.clearance) < LARGE ? 4 : 1;
    Tiling tiling = {gridless, result->placement.ends, .size = 0};
    bool ok = prepare(&tiling, error), kept = false;
    for (int size = (int)fmax(1, gridless->corridor * 0.8); ok && !kept && size; size--)
        for (int shift = 0; ok && !kept && shift < shifts; shift++)
            ok = place_tiles(&tiling, size, shift, error) && try_tiles(&tiling, &kept, error);
    ok = ok && (kept || no_maze(error, "the picture has no corridors")) &&
         make_maze(&tiling, result, error);
    if (ok) seal_corners(&result->maze);
    free(tiling.samples.points);
    plane_free(&tiling.tiles);
    blobs_free(&tiling.parts);
    return ok;
}
