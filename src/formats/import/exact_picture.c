/* The exact reader: finds the maze in a pixel-perfect drawing, as thin walls on a regular grid or
 * else as square tiles. */
#include "picture.h"

#include <string.h>

/* The part of the bitmap that holds the maze. Axis 0 is x and axis 1 is y, so that the same code
 * serves both. "Ink" is the colour of the walls. */
typedef struct {
    const Bitmap *bitmap;
    bool negative; /* the walls are the light pixels */
    int origin[2], span[2];
    int thickness; /* of the outer wall, in pixels */
    int cells[2];  /* columns and rows if the walls are thin; cells[0] is 0 for tiles */
} MazeArea;

/* `at` is the coordinate along `axis`, and `other` the one across it. */
static bool is_ink(const MazeArea *area, int axis, int at, int other) {
    return bitmap_get(area->bitmap, area->origin[0] + (axis ? other : at),
                      area->origin[1] + (axis ? at : other)) != area->negative;
}

enum { STRIP = 512 };

/* Counts the dark pixels in each of up to STRIP columns (axis 0) or rows (axis 1), starting at
 * `first`. Blank bytes, which are the majority, are skipped whole. */
static void count_dark(const MazeArea *area, int axis, int first, int counts[STRIP]) {
    int from[2] = {area->origin[0], area->origin[1]},
        to[2] = {from[0] + area->span[0], from[1] + area->span[1]};
    from[axis] += first;
    to[axis] = MIN(to[axis], from[axis] + STRIP);
    memset(counts, 0, STRIP * sizeof *counts);
    for (int y = from[1]; y < to[1]; y++) {
        const uint8_t *row = area->bitmap->bits + (size_t)y * area->bitmap->row_bytes;
        for (int x = from[0]; x < to[0]; x++)
            if (!row[x / 8]) x |= 7;
            else counts[(axis ? y : x) - from[axis]] += bitmap_get(area->bitmap, x, y);
    }
}

/* Crops to the run of non-blank columns or rows with the most ink. That drops margins, captions and
 * arrows. */
static bool crop(MazeArea *area, int axis) {
    int64_t max_ink = 0, band_ink = 0;
    int origin = 0, span = 0, dark[STRIP];
    for (int at = 0, from = 0; at < area->span[axis]; at++) {
        if (at % STRIP == 0) count_dark(area, axis, at, dark);
        const int count = area->negative ? area->span[!axis] - dark[at % STRIP] : dark[at % STRIP];
        band_ink = count ? band_ink + count : 0;
        if (!count) from = at + 1;
        if (band_ink <= max_ink) continue;
        max_ink = band_ink;
        origin = from;
        span = at + 1 - from;
    }
    area->origin[axis] += origin;
    area->span[axis] = span;
    return max_ink > 0;
}

/* Counts the gaps in the area's outermost pixels. Returns -1 if less than 60% of them is wall. */
static int count_gaps(const MazeArea *area) {
    int gaps = 0;
    int64_t wall = 0;
    for (int side = 0; side < FLAT_DIRECTIONS; side++) {
        const int axis = side % 2, at = side < 2 ? 0 : area->span[axis] - 1;
        for (int i = 0; i < area->span[!axis]; i++) {
            wall += is_ink(area, axis, at, i);
            gaps += i && is_ink(area, axis, at, i) && !is_ink(area, axis, at, i - 1);
        }
    }
    return 10 * wall >= 12 * (int64_t)(area->span[0] + area->span[1]) ? gaps : -1;
}

/* The wall's thickness is the most common depth of ink along the top edge. */
static int measure_thickness(const MazeArea *area) {
    int votes[256] = {0}, best = 1;
    for (int x = 0; x < area->span[0]; x++) {
        int depth = 0;
        while (depth < MIN(area->span[1], 255) && is_ink(area, 0, x, depth)) depth++;
        if (depth && ++votes[depth] > votes[best]) best = depth;
    }
    return best;
}

static bool line_has_wall(const MazeArea *area, int axis, int at) {
    for (int i = 0, run = 0; i < area->span[!axis]; i++) {
        run = is_ink(area, axis, at, i) ? run + 1 : 0;
        if (run > 2 * area->thickness + 1) return true;
    }
    return false;
}

/* Counts the cells along an axis from the pixel lines that hold walls. Each distance is rounded
 * separately, so that a pitch such as 12.5 pixels accumulates no error. With `pitch` 0 it returns
 * the smallest distance between two such lines instead. */
static int measure_wall_lines(const MazeArea *area, int axis, int pitch) {
    int result = 0, last = -1;
    bool inside = false;
    for (int at = 0; at < area->span[axis]; at++) {
        const bool line = line_has_wall(area, axis, at), begins = line && !inside;
        if (begins && last >= 0 && pitch) result += (at - last + pitch / 2) / pitch;
        else if (begins && last >= 0 && (!result || at - last < result)) result = at - last;
        if (begins) last = at;
        inside = line;
    }
    return result;
}

/* The pixel at the centre of a lattice dot. The pitch need not be a whole number of pixels. */
static int dot_centre(const MazeArea *area, int axis, int dot) {
    const int64_t reach = area->span[axis] - area->thickness;
    return (int)((reach * dot + (int64_t)area->thickness * area->cells[axis]) /
                 (2 * (int64_t)area->cells[axis]));
}

/* Also looks one pixel to each side, because the drawing program may have rounded differently. */
static bool wall_near(const MazeArea *area, int axis, int dot, int other) {
    const int at = dot_centre(area, axis, dot),
              slack = area->span[axis] / area->cells[axis] > area->thickness + 3;
    for (int i = MAX(0, at - slack); i <= MIN(area->span[axis] - 1, at + slack); i++)
        if (is_ink(area, axis, i, other)) return true;
    return false;
}

static bool dot_is_wall(const MazeArea *area, int x, int y) {
    const int axis = x % 2;
    return wall_near(area, axis, axis ? y : x, dot_centre(area, !axis, axis ? x : y));
}

/* If the grid is correct, a line through the centres of the cells meets ink only at the walls. */
static bool grid_fits(const MazeArea *area, int axis) {
    const int slack = area->span[axis] / area->cells[axis] > area->thickness + 3;
    for (int row = 0; row < area->cells[!axis]; row++) {
        const int other = dot_centre(area, !axis, 2 * row + 1);
        for (int cell = 0; cell < area->cells[axis]; cell++) {
            const int from = dot_centre(area, axis, 2 * cell) + (area->thickness + 1) / 2 + slack;
            const int to = dot_centre(area, axis, 2 * cell + 2) - area->thickness / 2 - slack;
            if (from >= to) return false;
            for (int at = from; at < to; at++)
                if (is_ink(area, axis, at, other)) return false;
        }
    }
    return true;
}

static bool find_thin_walls(MazeArea *area) {
    const int pitches[] = {measure_wall_lines(area, 0, 0), measure_wall_lines(area, 1, 0)};
    const int min = MIN(pitches[0], pitches[1]);
    if (min <= 2 * area->thickness) return false;
    /* Cells are assumed to be square. Twice that pitch or more on one axis means that some lines
     * have no wall. */
    for (int axis = 0; axis < 2; axis++)
        area->cells[axis] = MAX(
            1, measure_wall_lines(area, axis, pitches[axis] + 1 >= 2 * min ? min : pitches[axis]));
    if (area->cells[0] == 1 && area->cells[1] == 1 && area->thickness == 1) return false;
    return grid_fits(area, 0) && grid_fits(area, 1);
}

static bool is_gap(const void *context, int x, int y, Direction side) {
    const Place dot = place_beside((Place){2 * x + 1, 2 * y + 1, 0}, side);
    return !dot_is_wall(context, dot.x, dot.y);
}

static bool read_thin_walls(const MazeArea *area, ScanResult *result, Error *error) {
    Maze *maze = &result->maze;
    if (!maze_init(maze, area->cells[0], area->cells[1], 1, error)) return false;
    for (int y = 0; y < maze->height; y++) {
        for (int x = 0; x < maze->width; x++) {
            if (x && is_gap(area, x, y, WEST)) maze_carve(maze, maze_cell(maze, x, y, 0), WEST);
            if (y && is_gap(area, x, y, NORTH)) maze_carve(maze, maze_cell(maze, x, y, 0), NORTH);
        }
    }
    result->gaps = gaps_find(maze, is_gap, area);
    return true;
}

static bool changes_at(const MazeArea *area, int axis, int at) {
    for (int i = 0; at < area->span[axis] && i < area->span[!axis]; i++)
        if (is_ink(area, axis, at, i) != is_ink(area, axis, at - 1, i)) return true;
    return at == area->span[axis];
}

/* Returns the largest size of which every colour change along the axis is a multiple. Lowers `*min`
 * to the smallest distance between two changes. */
static int exact_tile_size(const MazeArea *area, int axis, int *min) {
    int size = 0;
    for (int at = 1, last = 0; at <= area->span[axis]; at++) {
        if (!changes_at(area, axis, at)) continue;
        size = gcd(size, at);
        *min = MIN(*min, at - last);
        last = at;
    }
    return MAX(size, 1);
}

/* Counts the tiles of a picture that was scaled by a fraction, so that each is `min` or `min` + 1
 * pixels wide. Returns 0 if the picture does not fit that pattern. */
static int count_uneven_tiles(const MazeArea *area, int axis, int min) {
    int count = 0;
    for (int at = 1, last = 0; at <= area->span[axis]; at++) {
        if (!changes_at(area, axis, at)) continue;
        const int tiles = (2 * (at - last) + min) / (2 * min + 1);
        if (at - last < tiles * min || at - last > tiles * (min + 1)) return 0;
        count += tiles;
        last = at;
    }
    return count;
}

static bool read_picture_tiles(const MazeArea *area, ScanResult *result, Error *error) {
    Maze *maze = &result->maze;
    int min = INT32_MAX, counts[2];
    int sizes[2];
    for (int axis = 0; axis < 2; axis++) sizes[axis] = exact_tile_size(area, axis, &min);
    /* Tiles are square, unless there are enough of them to be sure that they are not. */
    if (area->span[0] < 5 * sizes[0] || area->span[1] < 5 * sizes[1])
        sizes[0] = sizes[1] = MAX(1, gcd(sizes[0], sizes[1]));
    const bool uneven = MIN(sizes[0], sizes[1]) == 1 && (min > 2 || area->thickness > 3);
    for (int axis = 0; axis < 2; axis++)
        counts[axis] = !uneven   ? area->span[axis] / sizes[axis]
                       : min > 2 ? count_uneven_tiles(area, axis, min)
                                 : 0;
    if (!counts[0] || !counts[1]) return fail(error, "the picture's walls lie on no regular grid");
    if (!maze_init(maze, counts[0], counts[1], 1, error)) return false;
    for (int64_t y = 0; y < maze->height; y++)
        for (int64_t x = 0; x < maze->width; x++)
            if (is_ink(area, 0, (int)((2 * x + 1) * area->span[0] / counts[0] / 2),
                       (int)((2 * y + 1) * area->span[1] / counts[1] / 2)))
                maze->cells[maze_cell(maze, (int)x, (int)y, 0)] = CELL_SOLID;
    result->gaps = tiles_finish(maze);
    return true;
}

/* Crops to the maze and ranks the result: 0 for no maze, 1 for an outer wall with more than two
 * gaps, 2 for a proper outer wall, 3 for that and thin walls on a grid. */
static int locate_maze(MazeArea *area, const Bitmap *bitmap, bool negative) {
    *area =
        (MazeArea){.bitmap = bitmap, .negative = negative, .span = {bitmap->width, bitmap->height}};
    if (!crop(area, 1) || !crop(area, 0) || !crop(area, 1) || MIN(area->span[0], area->span[1]) < 3)
        return 0;
    const int gaps = count_gaps(area);
    if (gaps < 0) return 0;
    area->thickness = measure_thickness(area);
    if (!find_thin_walls(area)) area->cells[0] = 0;
    return gaps > 2 ? 1 : area->cells[0] ? 3 : 2;
}

/* Decides between light tiles on dark and dark walls on light. The floor of a dark maze can look
 * like light tiles, but it never fills the whole picture, and its outer wall is thinner than a dark
 * margin would be. */
static bool are_light_tiles(const MazeArea *light, const MazeArea *dark, int dark_rank) {
    const bool whole =
        light->span[0] == light->bitmap->width && light->span[1] == light->bitmap->height;
    return dark_rank < 2 ? whole && count_gaps(light)
                         : count_gaps(light) == 2 && dark->thickness > light->thickness;
}

static bool place_cells(const MazeArea *area, ScanResult *result, Error *error) {
    const Maze *maze = &result->maze;
    Placement *placement = &result->placement;
    const double wall = maze->tiles ? 0 : area->thickness;
    if (!placement_init(placement, maze, error)) return false;
    for (int axis = 0; axis < 2; axis++) {
        const int count = axis ? maze->height : maze->width;
        const double pitch = (area->span[axis] - wall) / count;
        for (int i = 0; i < count; i++)
            placement->centres[axis][i] = area->origin[axis] + wall / 2 + (i + 0.5) * pitch;
        placement->corridor = axis ? fmin(placement->corridor, pitch - wall) : pitch - wall;
    }
    return true;
}

bool find_exact_maze(const Bitmap *bitmap, ScanResult *result, bool *light_walls, Error *error) {
    MazeArea area, negative;
    int rank = locate_maze(&area, bitmap, false);
    /* Try light walls too, unless the dark outer wall has gaps: a dark margin would have none. */
    if (rank < 2 || (rank == 2 && count_gaps(&area) == 0)) {
        const int negative_rank = locate_maze(&negative, bitmap, true);
        if (negative_rank == 3 || (negative_rank == 2 && are_light_tiles(&negative, &area, rank))) {
            area = negative;
            rank = negative_rank;
        }
    }
    if (!rank) return fail(error, "no maze: the picture has no outer wall");
    *light_walls = area.negative;
    return (area.cells[0] ? read_thin_walls : read_picture_tiles)(&area, result, error) &&
           place_cells(&area, result, error);
}
