/* How far the exact reader's maze is trusted beside the scanner's. What it reads from a clean
 * drawing stands, so that such a file keeps its answer for good. */
#include "picture.h"

/* Any drawing can be read as tiles of a pixel or so, and then has corridors many tiles wide. */
static bool is_only_pixels(const ScanResult *finding) {
    enum { LARGEST_TILE = 6, FEWEST_TILES = 64 };
    const Maze *maze = &finding->maze;
    uint64_t floor = 0, open = 0;
    if (!maze->tiles || finding->placement.corridor > LARGEST_TILE ||
        MAX(maze->width, maze->height) < FEWEST_TILES)
        return false;
    for (Cell cell = 0; cell < maze->size; cell++) {
        floor += !maze_is_solid(maze, cell);
        open += (maze->cells[cell] & CELL_SIDES) == CELL_SIDES;
    }
    return 5 * open > 2 * floor;
}

/* A white margin that is as wide as a dark maze's walls makes a light maze of its floor, and the
 * dark outer wall then shows as a corridor that goes all round. */
static bool is_ringed_by_a_corridor(const Maze *maze) {
    const int lengths[] = {maze->height - 1, maze->width - 1};
    Cell cell = maze_cell(maze, 0, maze->height - 1, 0);
    for (Direction way = NORTH; way < UP; way++)
        for (int i = 0; i < lengths[way % 2]; i++, cell += maze->step[way])
            if (!maze_is_open(maze, cell, way)) return false;
    return true;
}

/* A large one is not worth the search. */
bool check_exact_maze(ScanResult *finding, bool light_walls, Error *error) {
    enum { LARGEST_SEARCHED = 1 << 20 };
    const Maze *maze = &finding->maze;
    const bool by_gaps = finding->gaps.count == 2;
    const Cell from = by_gaps ? finding->gaps.first[0] : maze_first_open(maze),
               to = by_gaps ? finding->gaps.first[1] : maze_last_open(maze);
    Distances distances;
    finding->well_formed = finding->gaps.count <= 2 &&
                           !(light_walls && !finding->gaps.count && is_ringed_by_a_corridor(maze));
    if (!finding->well_formed || maze->size > LARGEST_SEARCHED || from == NO_CELL) return true;
    const bool ok = distances_init(&distances, maze, error);
    if (ok) distances_measure(&distances, maze, from, NULL, 0);
    finding->well_formed = ok && distances.steps[to] != UNREACHED;
    distances_free(&distances);
    return ok;
}

bool is_same_grid(const Maze *a, const Maze *b) {
    return a->tiles == b->tiles && a->width == b->width && a->height == b->height &&
           a->shaped == b->shaped;
}

/* Walls on an uneven grid can pass for tiles that were scaled by a fraction. */
static bool is_shaky(const ScanResult *exact) {
    return !exact->well_formed ||
           (exact->maze.tiles && exact->placement.corridor > floor(exact->placement.corridor));
}

bool scan_is_better(const ScanResult *scanned, const ScanResult *exact, ColourStats tones) {
    if (is_only_pixels(exact) || is_same_grid(&scanned->maze, &exact->maze))
        return scanned->well_formed || exact->maze.tiles || !tones.crisp;
    if (has_no_grid(&scanned->placement)) return scanned->well_formed && exact->gaps.count > 2;
    return scanned->well_formed &&
           (is_shaky(exact) || !tones.crisp || (scanned->gaps.count == 2 && exact->gaps.count < 2));
}

/* A mark may hide the middle of a thin wall, where the exact reader looks. And a small maze that
 * lacks its gaps may have been cropped along a corridor that runs straight through. */
bool needs_scanning(const ScanResult *exact, ColourStats tones) {
    enum { SMALL = 30 };
    const Maze *maze = &exact->maze;
    return !tones.crisp || is_shaky(exact) || is_only_pixels(exact) ||
           (!maze->tiles && (maze->start != NO_CELL || maze->goal_count)) ||
           (exact->gaps.count < 2 && MIN(maze->width, maze->height) < SMALL &&
            maze->size < 1U << 16);
}

bool is_plausible(const ScanResult *exact) {
    const Maze *maze = &exact->maze;
    return exact->gaps.count <= 2 && exact->placement.corridor >= 2 &&
           maze_cell_count(maze) >= (maze->tiles ? 15U : 4U);
}
