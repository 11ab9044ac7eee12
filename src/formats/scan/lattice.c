/* From dots to a maze. Its outside is where a square of four dots can go from beyond the edge,
 * which is too large for a gap in the wall. */
#include "wall_image.h"

#include <stdlib.h>
#include <string.h>

enum { RIM = 2, GAP = FAINT, FEWEST_DOTS = 15 };

bool lattice_init(Lattice *lattice, int columns, int rows, bool tiles, Error *error) {
    *lattice = (Lattice){.tiles = tiles};
    return (MIN(columns, rows) >= 3 || no_maze(error, "its walls lie on no grid")) &&
           plane_init(&lattice->dots, columns, rows, error) &&
           (lattice->middles[0] = allocate((size_t)columns, sizeof(double), error)) &&
           (lattice->middles[1] = allocate((size_t)rows, sizeof(double), error));
}

void lattice_free(Lattice *lattice) {
    plane_free(&lattice->dots);
    free(lattice->middles[0]);
    free(lattice->middles[1]);
    *lattice = (Lattice){0};
}

/* The dots with a rim that is OUTSIDE. */
static void copy_with_rim(const Plane *dots, Plane *map) {
    memset(map->pixels, OUTSIDE, plane_area(map));
    for (int y = 0; y < dots->height; y++)
        memcpy(plane_row(map, y + RIM) + RIM, plane_row(dots, y), (size_t)dots->width);
}

/* `*count` is of the dots that it turns to OUTSIDE. */
static bool flood_outside(Plane *map, uint32_t *count, Error *error) {
    Plane squares;
    Blobs blots = {0};
    bool ok = plane_init(&squares, map->width - 1, map->height - 1, error);
    for (int y = 0; ok && y < squares.height; y++)
        for (int x = 0; x < squares.width; x++)
            for (int i = 0; i < 4; i++)
                if (plane_row(map, y + i / 2)[x + i % 2] == WALL) plane_row(&squares, y)[x] = WALL;
    ok = ok && blobs_find(&squares, PAPER, PAPER, BY_SIDES, &blots, error);
    for (size_t i = 0; ok && i < blots.run_count; i++) {
        const PixelRun *streak = &blots.runs[i];
        for (int y = streak->y; !blots.owners[i] && y <= streak->y + 1; y++) {
            for (int x = streak->from; x <= streak->to; x++) {
                *count += plane_row(map, y)[x] != OUTSIDE;
                plane_row(map, y)[x] = OUTSIDE;
            }
        }
    }
    blobs_free(&blots);
    plane_free(&squares);
    return ok;
}

typedef struct {
    Box box; /* round the floor */
    uint64_t floor, largest;
} Inside;

/* A notch in an outline is as narrow as a corridor, but leads nowhere. */
static bool survey(Plane *map, bool shaped, Inside *inside, Error *error) {
    Blobs blots;
    const bool ok = blobs_find(map, PAPER, PAPER, BY_SIDES, &blots, error);
    const Blob *largest = blobs_largest(&blots);
    *inside = largest ? (Inside){largest->box, 0, largest->area} : (Inside){0};
    for (size_t i = 0; ok && shaped && i < blots.run_count; i++) {
        Blob *blot = &blots.list[blots.owners[i]];
        for (int x = blots.runs[i].from; x < blots.runs[i].to; x++)
            if (blot->area <= MAX(6, inside->largest / 40) &&
                borders_outside(map, x, blots.runs[i].y))
                blot->value = OUTSIDE;
    }
    for (size_t i = 0; ok && i < blots.count; i++) {
        const Blob *blot = &blots.list[i];
        if (blot->value == OUTSIDE) continue;
        inside->box = box_join(inside->box, blot->box);
        /* The hole in a ring is no part that was cut off. */
        const bool is_hole =
            shaped && blot != largest &&
            3 * (double)blot->area > 1.8 * box_span(blot->box, 0) * box_span(blot->box, 1) &&
            MIN(box_span(blot->box, 0), box_span(blot->box, 1)) > 2;
        inside->floor += is_hole ? 0 : blot->area;
    }
    if (ok) blobs_paint(&blots, map);
    blobs_free(&blots);
    return ok;
}

static bool find_inside(const Lattice *lattice, Plane *map, Inside *inside, Error *error) {
    /* A wide gap lets the square a little way into a rectangle. */
    enum { MOST_IN_A_GAP = 12 };
    const Plane *dots = &lattice->dots;
    uint32_t outside = 0;
    copy_with_rim(dots, map);
    if (!flood_outside(map, &outside, error)) return false;
    if (outside > MOST_IN_A_GAP) {
        if (!survey(map, true, inside, error)) return false;
        if (16 * inside->largest > (uint64_t)dots->width * (uint64_t)dots->height) return true;
    }
    copy_with_rim(dots, map);
    return survey(map, false, inside, error);
}

/* The maze's dots are those of the map from `corner` on. */
static void copy_cells(const Plane *map, Place corner, Maze *maze) {
    for (int y = 0; y < maze->height; y++) {
        for (int x = 0; x < maze->width; x++) {
            const Cell cell = maze_cell(maze, x, y, 0);
            const Place dot = {corner.x + lattice_centre(maze, x),
                               corner.y + lattice_centre(maze, y), 0};
            const uint8_t value = plane_get(map, dot.x, dot.y);
            maze->shaped |= value == OUTSIDE;
            if (value != PAPER) maze->cells[cell] = CELL_SOLID;
            for (Direction side = NORTH; side < UP && value == PAPER && !maze->tiles;
                 side += WEST) {
                const Place edge = place_beside(dot, side);
                if (plane_get(map, edge.x, edge.y) == PAPER &&
                    !maze_is_solid(maze, cell + maze->step[side]))
                    maze_carve(maze, cell, side);
            }
        }
    }
    if (maze->tiles) maze_join_tiles(maze);
}

/* The cell that a dot is, or whose side it is. */
static Cell cell_of_dot(const Maze *maze, int x, int y) {
    const int scale = maze->tiles ? 1 : 2;
    Cell cell = NO_CELL;
    for (int back = 0; back < scale && maze_is_solid(maze, cell); back++)
        cell = maze_cell(maze, clamp((x - back) / scale, 0, maze->width - 1),
                         clamp((y - back) / scale, 0, maze->height - 1), 0);
    return cell;
}

static bool find_gaps(Plane *map, Place corner, ScanResult *finding, Error *error) {
    const Maze *maze = &finding->maze;
    Gaps *gaps = &finding->gaps;
    Blobs blots;
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            if (plane_row(map, y)[x] == PAPER && borders_outside(map, x, y))
                plane_row(map, y)[x] = GAP;
    const bool ok = blobs_find(map, GAP, GAP, BY_CORNERS, &blots, error);
    for (size_t i = 0; ok && i < blots.run_count; i++) {
        const PixelRun *streak = &blots.runs[i];
        const uint32_t gap = blots.owners[i], length = (uint32_t)(streak->to - streak->from);
        const int y = streak->y - corner.y;
        const bool bottom = y + 1 == lattice_span(maze, maze->height);
        gaps->bottom_count += bottom;
        *(bottom ? &gaps->bottom_cells : &gaps->other_cells) +=
            maze->tiles ? length : (length + 1) / 2;
        if (gap >= MAX_LISTED_GAPS) continue;
        if (!gaps->first[gap]) gaps->first[gap] = cell_of_dot(maze, streak->from - corner.x, y);
        gaps->last[gap] = cell_of_dot(maze, streak->to - 1 - corner.x, y);
    }
    gaps->count = (uint32_t)blots.count;
    for (uint32_t i = 0; i < MIN(gaps->count, 2); i++)
        if (maze_is_solid(maze, gaps->first[i]) || maze_is_solid(maze, gaps->last[i]))
            gaps->count = 0;
    blobs_free(&blots);
    return ok;
}

/* Tiles whose second ring is all alike are the negative of a maze, with its margin as their wall.
 */
static bool has_double_wall(const Maze *maze) {
    const bool first = maze_is_solid(maze, maze_cell(maze, 1, 1, 0));
    for (int y = 1; y + 1 < maze->height; y++)
        for (int x = 1; x + 1 < maze->width;
             x += y == 1 || y + 2 == maze->height ? 1 : MAX(1, maze->width - 3))
            if (maze_is_solid(maze, maze_cell(maze, x, y, 0)) != first) return false;
    return true;
}

/* The outline of any figure can pass for a few cells with hardly a wall between them, or for tiles
 * in pieces. */
static bool is_only_a_figure(const ScanResult *finding) {
    enum { FEW_CELLS = 25 };
    const Maze *maze = &finding->maze;
    int cells = 0, exits = 0;
    if (maze->tiles) return maze->shaped && !finding->well_formed;
    if (maze_cell_count(maze) > FEW_CELLS) return false;
    for (Cell cell = 0; cell < maze->size; cell++) {
        cells += !maze_is_solid(maze, cell);
        exits += maze_exit_count(maze, cell);
    }
    const int loops = exits / 2 - (cells - 1);
    return 7 * loops >= cells;
}

static bool judge(ScanResult *finding, const Inside *inside, Error *error) {
    const Maze *maze = &finding->maze;
    const Gaps *gaps = &finding->gaps;
    const uint32_t open = gaps->bottom_cells + gaps->other_cells;
    finding->well_formed = inside->largest == inside->floor && gaps->count <= 2 &&
                           !(maze->tiles && has_double_wall(maze));
    if (maze->shaped ? gaps->count > 4 : open > 2 + (uint32_t)(maze->width + maze->height) / 2)
        return no_maze(error, "the picture has no outer wall");
    if (is_only_a_figure(finding)) return no_maze(error, UNLIKE_A_MAZE);
    return (inside->largest >= (finding->well_formed ? FEWEST_DOTS : 3 * FEWEST_DOTS) &&
            3 * inside->largest > inside->floor &&
            (double)inside->largest <
                0.85 * lattice_span(maze, maze->width) * lattice_span(maze, maze->height)) ||
           no_maze(error, "its cells are not joined by corridors");
}

bool lattice_to_maze(const Lattice *lattice, ScanResult *finding, Error *error) {
    const Plane *dots = &lattice->dots;
    Plane map;
    Inside inside;
    bool ok = plane_init(&map, dots->width + 2 * RIM, dots->height + 2 * RIM, error) &&
              find_inside(lattice, &map, &inside, error) &&
              (inside.largest > 1 || no_maze(error, "its cells are not joined by corridors"));
    /* What sticks to the outside of a wall, such as an arrow, may have made lines of its own. */
    int first[2] = {0, 0}, count[2] = {dots->width, dots->height};
    for (int axis = 0; ok && !lattice->tiles && axis < 2; axis++) {
        first[axis] = (inside.box.from[axis] - RIM) / 2;
        count[axis] = MAX(1, (inside.box.to[axis] - RIM) / 2 - first[axis]);
    }
    const Place corner = {RIM + 2 * first[0], RIM + 2 * first[1], 0};
    ok = ok && maze_init(&finding->maze, count[0], count[1], 1, error) &&
         placement_init(&finding->placement, &finding->maze, error);
    if (ok) {
        finding->maze.tiles = lattice->tiles;
        copy_cells(&map, corner, &finding->maze);
        for (int axis = 0; axis < 2; axis++)
            for (int i = 0; i < count[axis]; i++)
                finding->placement.centres[axis][i] =
                    lattice->middles[axis][lattice_centre(&finding->maze, first[axis] + i)];
    }
    ok = ok && find_gaps(&map, corner, finding, error) && judge(finding, &inside, error);
    plane_free(&map);
    return ok;
}
