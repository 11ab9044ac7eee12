/* Finds the maze in a drawing that is true to the pixel: thin walls on a regular grid, or else
 * square tiles. */
#include "picture.h"

#include <stdlib.h>
#include <string.h>

/* Axis 0 is x and axis 1 is y, so that one text serves both. */
typedef struct {
    const Bitmap *bitmap;
    bool negative; /* the walls are the light pixels */
    int origin[2], span[2];
    int thickness; /* of the outer wall */
    int cells[2];  /* if the walls are thin */
} Frame;

static bool ink(const Frame *frame, int axis, int at, int other) {
    return bitmap_get(frame->bitmap, frame->origin[0] + (axis ? other : at),
                      frame->origin[1] + (axis ? at : other)) != frame->negative;
}

enum { STRIP = 512 };

/* Of each line in the strip that begins with `first`. Most bytes are blank, and are passed over. */
static void count_dark(const Frame *frame, int axis, int first, int counts[STRIP]) {
    int from[2] = {frame->origin[0], frame->origin[1]},
        to[2] = {from[0] + frame->span[0], from[1] + frame->span[1]};
    from[axis] += first;
    to[axis] = MIN(to[axis], from[axis] + STRIP);
    memset(counts, 0, STRIP * sizeof *counts);
    for (int y = from[1]; y < to[1]; y++) {
        const uint8_t *row = frame->bitmap->bits + (size_t)y * frame->bitmap->row_bytes;
        for (int x = from[0]; x < to[0]; x++)
            if (!row[x / 8]) x |= 7;
            else counts[(axis ? y : x) - from[axis]] += bitmap_get(frame->bitmap, x, y);
    }
}

/* Keeps the unbroken band with the most ink. Margins, captions and arrows lie outside it. */
static bool crop(Frame *frame, int axis) {
    int64_t most = 0, band_ink = 0;
    int origin = 0, span = 0, dark[STRIP];
    for (int at = 0, from = 0; at < frame->span[axis]; at++) {
        if (at % STRIP == 0) count_dark(frame, axis, at, dark);
        const int count =
            frame->negative ? frame->span[!axis] - dark[at % STRIP] : dark[at % STRIP];
        band_ink = count ? band_ink + count : 0;
        if (!count) from = at + 1;
        if (band_ink <= most) continue;
        most = band_ink;
        origin = from;
        span = at + 1 - from;
    }
    frame->origin[axis] += origin;
    frame->span[axis] = span;
    return most > 0;
}

/* Counts the gaps in the outermost pixels; -1 if too little of them is wall. */
static int count_gaps(const Frame *frame) {
    int gaps = 0;
    int64_t wall = 0;
    for (int side = 0; side < FLAT_DIRECTIONS; side++) {
        const int axis = side % 2, at = side < 2 ? 0 : frame->span[axis] - 1;
        for (int i = 0; i < frame->span[!axis]; i++) {
            wall += ink(frame, axis, at, i);
            gaps += i && ink(frame, axis, at, i) && !ink(frame, axis, at, i - 1);
        }
    }
    return 10 * wall >= 12 * (int64_t)(frame->span[0] + frame->span[1]) ? gaps : -1;
}

/* The most common depth of ink along the top is that of the wall. */
static int measure_thickness(const Frame *frame) {
    int votes[256] = {0}, best = 1;
    for (int x = 0; x < frame->span[0]; x++) {
        int depth = 0;
        while (depth < MIN(frame->span[1], 255) && ink(frame, 0, x, depth)) depth++;
        if (depth && ++votes[depth] > votes[best]) best = depth;
    }
    return best;
}

static bool holds_a_wall(const Frame *frame, int axis, int at) {
    for (int i = 0, run = 0; i < frame->span[!axis]; i++) {
        run = ink(frame, axis, at, i) ? run + 1 : 0;
        if (run > 2 * frame->thickness + 1) return true;
    }
    return false;
}

/* Counts the cells along an axis from the lines that walls lie on. Each distance is rounded by
 * itself, so that a pitch such as 12.5 pixels adds up to no error. With `pitch` 0 it returns the
 * least distance between two lines instead. */
static int survey_lines(const Frame *frame, int axis, int pitch) {
    int result = 0, last = -1;
    bool inside = false;
    for (int at = 0; at < frame->span[axis]; at++) {
        const bool line = holds_a_wall(frame, axis, at), begins = line && !inside;
        if (begins && last >= 0 && pitch) result += (at - last + pitch / 2) / pitch;
        else if (begins && last >= 0 && (!result || at - last < result)) result = at - last;
        if (begins) last = at;
        inside = line;
    }
    return result;
}

/* The middle of a dot of the lattice. The pitch need not be a whole number of pixels. */
static int dot_middle(const Frame *frame, int axis, int dot) {
    const int64_t reach = frame->span[axis] - frame->thickness;
    return (int)((reach * dot + (int64_t)frame->thickness * frame->cells[axis]) /
                 (2 * (int64_t)frame->cells[axis]));
}

/* A wall that was placed by rounding may lie a pixel to either side. */
static bool wall_near(const Frame *frame, int axis, int dot, int other) {
    const int at = dot_middle(frame, axis, dot),
              slack = frame->span[axis] / frame->cells[axis] > frame->thickness + 3;
    for (int i = MAX(0, at - slack); i <= MIN(frame->span[axis] - 1, at + slack); i++)
        if (ink(frame, axis, i, other)) return true;
    return false;
}

static bool dot_is_wall(const Frame *frame, int x, int y) {
    const int axis = x % 2;
    return wall_near(frame, axis, axis ? y : x, dot_middle(frame, !axis, axis ? x : y));
}

/* On the right grid, a line through the middle of the cells meets ink only where walls are. */
static bool grid_fits(const Frame *frame, int axis) {
    const int slack = frame->span[axis] / frame->cells[axis] > frame->thickness + 3;
    for (int row = 0; row < frame->cells[!axis]; row++) {
        const int other = dot_middle(frame, !axis, 2 * row + 1);
        for (int cell = 0; cell < frame->cells[axis]; cell++) {
            const int from = dot_middle(frame, axis, 2 * cell) + (frame->thickness + 1) / 2 + slack;
            const int to = dot_middle(frame, axis, 2 * cell + 2) - frame->thickness / 2 - slack;
            if (from >= to) return false;
            for (int at = from; at < to; at++)
                if (ink(frame, axis, at, other)) return false;
        }
    }
    return true;
}

static bool find_thin_walls(Frame *frame) {
    const int pitches[] = {survey_lines(frame, 0, 0), survey_lines(frame, 1, 0)};
    const int least = MIN(pitches[0], pitches[1]);
    if (least <= 2 * frame->thickness) return false;
    /* Cells are square, unless the walls on an axis say otherwise. */
    for (int axis = 0; axis < 2; axis++)
        frame->cells[axis] = MAX(
            1, survey_lines(frame, axis, pitches[axis] + 1 >= 2 * least ? least : pitches[axis]));
    if (frame->cells[0] == 1 && frame->cells[1] == 1 && frame->thickness == 1) return false;
    return grid_fits(frame, 0) && grid_fits(frame, 1);
}

static bool is_gap(const void *context, int x, int y, Direction side) {
    const Place dot = place_beside((Place){2 * x + 1, 2 * y + 1, 0}, side);
    return !dot_is_wall(context, dot.x, dot.y);
}

static bool read_thin_walls(const Frame *frame, ScanResult *finding, Error *error) {
    Maze *maze = &finding->maze;
    if (!maze_init(maze, frame->cells[0], frame->cells[1], 1, error)) return false;
    for (int y = 0; y < maze->height; y++) {
        for (int x = 0; x < maze->width; x++) {
            if (x && is_gap(frame, x, y, WEST)) maze_carve(maze, maze_cell(maze, x, y, 0), WEST);
            if (y && is_gap(frame, x, y, NORTH)) maze_carve(maze, maze_cell(maze, x, y, 0), NORTH);
        }
    }
    finding->gaps = gaps_find(maze, is_gap, frame);
    return true;
}

static bool changes_at(const Frame *frame, int axis, int at) {
    for (int i = 0; at < frame->span[axis] && i < frame->span[!axis]; i++)
        if (ink(frame, axis, at, i) != ink(frame, axis, at - 1, i)) return true;
    return at == frame->span[axis];
}

/* The size that every change of ink on an axis is a multiple of. `*least` is the least distance
 * between two changes. */
static int exact_tile_size(const Frame *frame, int axis, int *least) {
    int size = 0;
    for (int at = 1, last = 0; at <= frame->span[axis]; at++) {
        if (!changes_at(frame, axis, at)) continue;
        size = gcd(size, at);
        *least = MIN(*least, at - last);
        last = at;
    }
    return MAX(size, 1);
}

/* For a picture scaled by a fraction, whose tiles are `least` pixels wide or one more. Returns 0 if
 * some are neither. */
static int count_uneven_tiles(const Frame *frame, int axis, int least) {
    int count = 0;
    for (int at = 1, last = 0; at <= frame->span[axis]; at++) {
        if (!changes_at(frame, axis, at)) continue;
        const int tiles = (2 * (at - last) + least) / (2 * least + 1);
        if (at - last < tiles * least || at - last > tiles * (least + 1)) return 0;
        count += tiles;
        last = at;
    }
    return count;
}

static bool read_picture_tiles(const Frame *frame, ScanResult *finding, Error *error) {
    Maze *maze = &finding->maze;
    int least = INT32_MAX, counts[2];
    int sizes[2];
    for (int axis = 0; axis < 2; axis++) sizes[axis] = exact_tile_size(frame, axis, &least);
    /* Tiles are square, unless there are enough of them to be sure that they are not. */
    if (frame->span[0] < 5 * sizes[0] || frame->span[1] < 5 * sizes[1])
        sizes[0] = sizes[1] = MAX(1, gcd(sizes[0], sizes[1]));
    const bool uneven = MIN(sizes[0], sizes[1]) == 1 && (least > 2 || frame->thickness > 3);
    for (int axis = 0; axis < 2; axis++)
        counts[axis] = !uneven     ? frame->span[axis] / sizes[axis]
                       : least > 2 ? count_uneven_tiles(frame, axis, least)
                                   : 0;
    if (!counts[0] || !counts[1]) return fail(error, "the picture's walls lie on no regular grid");
    if (!maze_init(maze, counts[0], counts[1], 1, error)) return false;
    for (int64_t y = 0; y < maze->height; y++)
        for (int64_t x = 0; x < maze->width; x++)
            if (ink(frame, 0, (int)((2 * x + 1) * frame->span[0] / counts[0] / 2),
                    (int)((2 * y + 1) * frame->span[1] / counts[1] / 2)))
                maze->cells[maze_cell(maze, (int)x, (int)y, 0)] = CELL_SOLID;
    finding->gaps = tiles_finish(maze);
    return true;
}

/* How well a frame looks like a maze: 0 not at all, 1 barely, 2 walled, 3 with thin walls too. */
static int frame_maze(Frame *frame, const Bitmap *bitmap, bool negative) {
    *frame =
        (Frame){.bitmap = bitmap, .negative = negative, .span = {bitmap->width, bitmap->height}};
    if (!crop(frame, 1) || !crop(frame, 0) || !crop(frame, 1) ||
        MIN(frame->span[0], frame->span[1]) < 3)
        return 0;
    const int gaps = count_gaps(frame);
    if (gaps < 0) return 0;
    frame->thickness = measure_thickness(frame);
    if (!find_thin_walls(frame)) frame->cells[0] = 0;
    return gaps > 2 ? 1 : frame->cells[0] ? 3 : 2;
}

/* The floor of a dark maze can pass for light tiles. But it never reaches the edge of the picture,
 * and its own wall is not as thick as a margin. */
static bool are_light_tiles(const Frame *light, const Frame *dark, int dark_rank) {
    const bool whole =
        light->span[0] == light->bitmap->width && light->span[1] == light->bitmap->height;
    return dark_rank < 2 ? whole && count_gaps(light)
                         : count_gaps(light) == 2 && dark->thickness > light->thickness;
}

static bool place_cells(const Frame *frame, ScanResult *finding, Error *error) {
    const Maze *maze = &finding->maze;
    Placement *placement = &finding->placement;
    const double wall = maze->tiles ? 0 : frame->thickness;
    if (!placement_init(placement, maze, error)) return false;
    for (int axis = 0; axis < 2; axis++) {
        const int count = axis ? maze->height : maze->width;
        const double pitch = (frame->span[axis] - wall) / count;
        for (int i = 0; i < count; i++)
            placement->centres[axis][i] = frame->origin[axis] + wall / 2 + (i + 0.5) * pitch;
        placement->corridor = axis ? fmin(placement->corridor, pitch - wall) : pitch - wall;
    }
    return true;
}

bool find_exact_maze(const Bitmap *bitmap, ScanResult *finding, bool *light_walls, Error *error) {
    Frame frame, negative;
    int rank = frame_maze(&frame, bitmap, false);
    /* Dark walls right at the edge of the picture, with gaps in them, are no dark margin. */
    if (rank < 2 || (rank == 2 && count_gaps(&frame) == 0)) {
        const int negative_rank = frame_maze(&negative, bitmap, true);
        if (negative_rank == 3 ||
            (negative_rank == 2 && are_light_tiles(&negative, &frame, rank))) {
            frame = negative;
            rank = negative_rank;
        }
    }
    if (!rank) return fail(error, "no maze: the picture has no outer wall");
    *light_walls = frame.negative;
    return (frame.cells[0] ? read_thin_walls : read_picture_tiles)(&frame, finding, error) &&
           place_cells(&frame, finding, error) &&
           (!looks_truncated(&finding->gaps, &finding->maze) || fail(error, NO_BOTTOM_WALL));
}
