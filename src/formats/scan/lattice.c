/* Turns a grid of dots into a maze. The outside is wherever a 2x2 square of dots can slide from
 * beyond the edge; such a square is too large to pass through a gap in the wall. */
#include "wall_image.h"

#include <stdlib.h>
#include <string.h>

enum { BORDER = 2, GAP = FAINT, MIN_DOTS = 15 };

bool dot_grid_init(DotGrid *grid, int columns, int rows, bool tiles, Error *error) {
    *grid = (DotGrid){.tiles = tiles};
    return (MIN(columns, rows) >= 3 || no_maze(error, NO_GRID)) &&
           plane_init(&grid->dots, columns, rows, error) &&
           (grid->centres[0] = allocate((size_t)columns, sizeof(double), error)) &&
           (grid->centres[1] = allocate((size_t)rows, sizeof(double), error));
}

void dot_grid_free(DotGrid *grid) {
    plane_free(&grid->dots);
    free(grid->centres[0]);
    free(grid->centres[1]);
    *grid = (DotGrid){0};
}

/* Copies the dots into the map, inside a border of OUTSIDE. */
static void copy_with_border(const Plane *dots, Plane *map) {
    memset(map->pixels, OUTSIDE, plane_area(map));
    for (int y = 0; y < dots->height; y++)
        memcpy(plane_row(map, y + BORDER) + BORDER, plane_row(dots, y), (size_t)dots->width);
}

/* Adds to `*count` the number of dots that it changes to OUTSIDE. */
static bool flood_outside(Plane *map, uint32_t *count, Error *error) {
    Plane squares;
    Blobs blobs = {0};
    bool ok = plane_init(&squares, map->width - 1, map->height - 1, error);
    for (int y = 0; ok && y < squares.height; y++)
        for (int x = 0; x < squares.width; x++)
            for (int i = 0; i < 4; i++)
                if (plane_row(map, y + i / 2)[x + i % 2] == WALL) plane_row(&squares, y)[x] = WALL;
    ok = ok && blobs_find(&squares, PAPER, PAPER, BY_SIDES, &blobs, error);
    for (size_t i = 0; ok && i < blobs.run_count; i++) {
        const PixelRun *run = &blobs.runs[i];
        for (int y = run->y; !blobs.owners[i] && y <= run->y + 1; y++) {
            for (int x = run->from; x <= run->to; x++) {
                *count += plane_row(map, y)[x] != OUTSIDE;
                plane_row(map, y)[x] = OUTSIDE;
            }
        }
    }
    blobs_free(&blobs);
    plane_free(&squares);
    return ok;
}

typedef struct {
    PixelBox box; /* around the floor */
    uint64_t floor, largest;
} InsideStats;

/* Measures the floor and its largest part. In a shaped maze a small part that touches the outside
 * is only a notch in the outline, and becomes OUTSIDE. */
static bool measure_inside(Plane *map, bool shaped, InsideStats *inside, Error *error) {
    Blobs blobs;
    const bool ok = blobs_find(map, PAPER, PAPER, BY_SIDES, &blobs, error);
    const Blob *largest = blobs_largest(&blobs);
    *inside = largest ? (InsideStats){largest->box, 0, largest->area} : (InsideStats){0};
    for (size_t i = 0; ok && shaped && i < blobs.run_count; i++) {
        Blob *blob = &blobs.list[blobs.owners[i]];
        for (int x = blobs.runs[i].from; x < blobs.runs[i].to; x++)
            if (blob->area <= MAX(6, inside->largest / 40) &&
                borders_outside(map, x, blobs.runs[i].y))
                blob->value = OUTSIDE;
    }
    for (size_t i = 0; ok && i < blobs.count; i++) {
        const Blob *blob = &blobs.list[i];
        if (blob->value == OUTSIDE) continue;
        inside->box = box_join(inside->box, blob->box);
        /* The hole in a ring does not count as floor that is cut off. */
        const bool is_hole =
            shaped && blob != largest &&
            3 * (double)blob->area > 1.8 * box_span(blob->box, 0) * box_span(blob->box, 1) &&
            MIN(box_span(blob->box, 0), box_span(blob->box, 1)) > 2;
        inside->floor += is_hole ? 0 : blob->area;
    }
    if (ok) blobs_paint(&blobs, map);
    blobs_free(&blobs);
    return ok;
}

static bool find_inside(const DotGrid *grid, Plane *map, InsideStats *inside, Error *error) {
    /* Even in a rectangular maze, a wide gap lets the square slide a little way in. */
    enum { MAX_DOTS_IN_GAP = 12 };
    const Plane *dots = &grid->dots;
    uint32_t outside = 0;
    copy_with_border(dots, map);
    if (!flood_outside(map, &outside, error)) return false;
    if (outside > MAX_DOTS_IN_GAP) {
        if (!measure_inside(map, true, inside, error)) return false;
        if (16 * inside->largest > (uint64_t)dots->width * (uint64_t)dots->height) return true;
    }
    copy_with_border(dots, map);
    return measure_inside(map, false, inside, error);
}

/* Builds the maze's cells from the map. `corner` is where the maze's first dot lies in the map. */
static void copy_cells(const Plane *map, Place corner, Maze *maze) {
    for (int y = 0; y < maze->height; y++) {
        for (int x = 0; x < maze->width; x++) {
            const Cell cell = maze_cell(maze, x, y, 0);
            const Place dot = {corner.x + lattice_centre(maze, x),
                               corner.y + lattice_centre(maze, y), 0};
            const uint8_t value = plane_get(map, dot.x, dot.y);
            maze->shaped |= value == OUTSIDE;
            if (value != PAPER) maze->cells[cell] = CELL_SOLID;
            /* The other two neighbours come later, and carve towards this cell then. */
            static const Direction earlier[] = {NORTH, WEST};
            for (size_t i = 0; i < COUNT(earlier) && value == PAPER && !maze->tiles; i++) {
                const Direction side = earlier[i];
                const Place edge = place_beside(dot, side);
                if (plane_get(map, edge.x, edge.y) == PAPER &&
                    !maze_is_solid(maze, cell + maze->step[side]))
                    maze_carve(maze, cell, side);
            }
        }
    }
    if (maze->tiles) maze_join_tiles(maze);
}

/* Returns the cell at a dot, or a cell beside it if the dot is a wall's. */
static Cell cell_of_dot(const Maze *maze, int x, int y) {
    const int scale = maze->tiles ? 1 : 2;
    Cell cell = NO_CELL;
    for (int back = 0; back < scale && maze_is_solid(maze, cell); back++)
        cell = maze_cell(maze, clamp((x - back) / scale, 0, maze->width - 1),
                         clamp((y - back) / scale, 0, maze->height - 1), 0);
    return cell;
}

static bool find_gaps(Plane *map, Place corner, ScanResult *result, Error *error) {
    const Maze *maze = &result->maze;
    Gaps *gaps = &result->gaps;
    Blobs blobs;
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            if (plane_row(map, y)[x] == PAPER && borders_outside(map, x, y))
                plane_row(map, y)[x] = GAP;
    const bool ok = blobs_find(map, GAP, GAP, BY_CORNERS, &blobs, error);
    for (size_t i = 0; ok && i < blobs.run_count; i++) {
        const PixelRun *run = &blobs.runs[i];
        const uint32_t gap = blobs.owners[i], length = (uint32_t)(run->to - run->from);
        const int y = run->y - corner.y;
        const bool bottom = y + 1 == lattice_span(maze, maze->height);
        gaps->bottom_count += bottom;
        *(bottom ? &gaps->bottom_cells : &gaps->other_cells) +=
            maze->tiles ? length : (length + 1) / 2;
        if (gap >= MAX_LISTED_GAPS) continue;
        if (!gaps->first[gap]) gaps->first[gap] = cell_of_dot(maze, run->from - corner.x, y);
        gaps->last[gap] = cell_of_dot(maze, run->to - 1 - corner.x, y);
    }
    gaps->count = (uint32_t)blobs.count;
    for (uint32_t i = 0; i < MIN(gaps->count, 2); i++)
        if (maze_is_solid(maze, gaps->first[i]) || maze_is_solid(maze, gaps->last[i]))
            gaps->count = 0;
    blobs_free(&blobs);
    return ok;
}

/* Whether the tiles just inside the outer wall are all alike. If so, the picture was probably read
 * as its negative, and its margin taken for the outer wall. */
static bool has_double_wall(const Maze *maze) {
    const bool first = maze_is_solid(maze, maze_cell(maze, 1, 1, 0));
    for (int y = 1; y + 1 < maze->height; y++)
        for (int x = 1; x + 1 < maze->width;
             x += y == 1 || y + 2 == maze->height ? 1 : MAX(1, maze->width - 3))
            if (maze_is_solid(maze, maze_cell(maze, x, y, 0)) != first) return false;
    return true;
}

/* The outline of any drawing can pass for a few cells with hardly a wall between them, or for a
 * shaped tile maze in several parts. */
static bool is_only_an_outline(const ScanResult *result) {
    enum { FEW_CELLS = 25 };
    const Maze *maze = &result->maze;
    int cells = 0, exits = 0;
    if (maze->tiles) return maze->shaped && !result->well_formed;
    if (maze_cell_count(maze) > FEW_CELLS) return false;
    for (Cell cell = 0; cell < maze->size; cell++) {
        cells += !maze_is_solid(maze, cell);
        exits += maze_exit_count(maze, cell);
    }
    const int loops = exits / 2 - (cells - 1);
    return 7 * loops >= cells;
}

static bool check_maze(ScanResult *result, const InsideStats *inside, Error *error) {
    const Maze *maze = &result->maze;
    const Gaps *gaps = &result->gaps;
    const uint32_t open = gaps->bottom_cells + gaps->other_cells;
    result->well_formed = inside->largest == inside->floor && gaps->count <= 2 &&
                          !(maze->tiles && has_double_wall(maze));
    if (maze->shaped ? gaps->count > 4 : open > 2 + (uint32_t)(maze->width + maze->height) / 2)
        return no_maze(error, NO_OUTER_WALL);
    if (is_only_an_outline(result)) return no_maze(error, UNLIKE_A_MAZE);
    return (inside->largest >= (result->well_formed ? MIN_DOTS : 3 * MIN_DOTS) &&
            3 * inside->largest > inside->floor &&
            (double)inside->largest <
                0.85 * lattice_span(maze, maze->width) * lattice_span(maze, maze->height)) ||
           no_maze(error, "its cells are not joined by corridors");
}

bool dot_grid_to_maze(const DotGrid *grid, ScanResult *result, Error *error) {
    const Plane *dots = &grid->dots;
    Plane map;
    InsideStats inside;
    bool ok = plane_init(&map, dots->width + 2 * BORDER, dots->height + 2 * BORDER, error) &&
              find_inside(grid, &map, &inside, error) &&
              (inside.largest > 1 || no_maze(error, "its cells are not joined by corridors"));
    /* Crop to the floor. Something that touches the outer wall, such as an arrow, may have added
     * grid lines of its own. */
    int first[2] = {0, 0}, count[2] = {dots->width, dots->height};
    for (int axis = 0; ok && !grid->tiles && axis < 2; axis++) {
        first[axis] = (inside.box.from[axis] - BORDER) / 2;
        count[axis] = MAX(1, (inside.box.to[axis] - BORDER) / 2 - first[axis]);
    }
    const Place corner = {BORDER + 2 * first[0], BORDER + 2 * first[1], 0};
    ok = ok && maze_init(&result->maze, count[0], count[1], 1, error) &&
         placement_init(&result->placement, &result->maze, error);
    if (ok) {
        result->maze.tiles = grid->tiles;
        copy_cells(&map, corner, &result->maze);
        for (int axis = 0; axis < 2; axis++)
            for (int i = 0; i < count[axis]; i++)
                result->placement.centres[axis][i] =
                    grid->centres[axis][lattice_centre(&result->maze, first[axis] + i)];
    }
    ok = ok && find_gaps(&map, corner, result, error) && check_maze(result, &inside, error);
    plane_free(&map);
    return ok;
}
