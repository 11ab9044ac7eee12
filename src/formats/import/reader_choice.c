/* Decides between the exact reader's maze and the scanner's. The exact reader is preferred for a
 * crisp drawing, since it is faster and rounds nothing, but it also "finds" a maze in pictures that
 * it does not understand. These rules detect that. */
#include "picture.h"

/* Any drawing can be read as tiles of about one pixel. Corridors many tiles wide give that away. */
static bool has_pixel_tiles(const ScanResult *result) {
    enum { MAX_TILE_PIXELS = 6, MIN_TILES = 64 };
    const Maze *maze = &result->maze;
    uint64_t floor = 0, open = 0;
    if (!maze->tiles || result->placement.corridor > MAX_TILE_PIXELS ||
        MAX(maze->width, maze->height) < MIN_TILES)
        return false;
    for (Cell cell = 0; cell < maze->size; cell++) {
        floor += !maze_is_solid(maze, cell);
        open += (maze->cells[cell] & CELL_SIDES) == CELL_SIDES;
    }
    return 5 * open > 2 * floor;
}

/* If a white margin is as wide as a dark maze's walls, the picture can be misread as its own
 * negative. The dark outer wall then appears as a corridor all round the maze. */
static bool has_perimeter_corridor(const Maze *maze) {
    const int lengths[] = {maze->height - 1, maze->width - 1};
    Cell cell = maze_cell(maze, 0, maze->height - 1, 0);
    for (Direction way = NORTH; way < UP; way++)
        for (int i = 0; i < lengths[way % 2]; i++, cell += maze->step[way])
            if (!maze_is_open(maze, cell, way)) return false;
    return true;
}

/* A large maze is assumed to have a route, to save the search. */
static bool are_joined(const Maze *maze, Cell from, Cell to, bool *joined, Error *error) {
    enum { MAX_SEARCHED_CELLS = 1 << 20 };
    *joined = true;
    return maze->size > MAX_SEARCHED_CELLS || from == NO_CELL ||
           cells_are_joined(maze, from, to, joined, error);
}

bool check_exact_maze(ScanResult *result, bool light_walls, Error *error) {
    const Maze *maze = &result->maze;
    const bool by_gaps = result->gaps.count == 2;
    result->well_formed = result->gaps.count <= 2 &&
                          !(light_walls && !result->gaps.count && has_perimeter_corridor(maze));
    return !result->well_formed ||
           are_joined(maze, by_gaps ? result->gaps.first[0] : maze_first_open(maze),
                      by_gaps ? result->gaps.first[1] : maze_last_open(maze), &result->well_formed,
                      error);
}

/* Pixel tiles show nothing of what a drawing means: its gaps may be dents, and its paths may cross.
 * So they count only with a route between marks. Thin walls may have a second colour that the exact
 * reader does not see. */
bool check_exact_alone(const ScanResult *exact, ColourStats colours, bool as_no_maze, bool *stands,
                       Error *error) {
    const Maze *maze = &exact->maze;
    if (!has_pixel_tiles(exact)) {
        *stands = colours.crisp ? as_no_maze || maze->tiles || !colours.coloured
                                : as_no_maze && exact->well_formed;
        return true;
    }
    *stands = colours.crisp && exact->has_marks && maze->start != NO_CELL && maze->goal_count;
    return !*stands || are_joined(maze, maze->start, maze->goals[0], stands, error);
}

static bool is_same_grid(const Maze *a, const Maze *b) {
    return a->tiles == b->tiles && a->width == b->width && a->height == b->height &&
           a->shaped == b->shaped;
}

/* Walls on an uneven grid can pass for tiles that were scaled by a fraction. */
static bool is_doubtful(const ScanResult *exact) {
    return !exact->well_formed ||
           (exact->maze.tiles && exact->placement.corridor > floor(exact->placement.corridor));
}

bool scan_is_better(const ScanResult *scanned, const ScanResult *exact, ColourStats colours) {
    if (has_pixel_tiles(exact) || is_same_grid(&scanned->maze, &exact->maze))
        return scanned->well_formed || exact->maze.tiles || !colours.crisp;
    if (has_no_grid(&scanned->placement)) return scanned->well_formed && exact->gaps.count > 2;
    return scanned->well_formed && (is_doubtful(exact) || !colours.crisp ||
                                    (scanned->gaps.count == 2 && exact->gaps.count < 2));
}

/* Besides the doubtful cases: colour may be a mark over the middle of a thin wall, which is where
 * the exact reader samples, or be a wall itself. And a maze with fewer than two gaps may have
 * arrows beside it, or have been cropped along a corridor that runs straight through it. */
bool needs_scanning(const ScanResult *exact, ColourStats colours) {
    const Maze *maze = &exact->maze;
    return !colours.crisp || is_doubtful(exact) || has_pixel_tiles(exact) ||
           (!maze->tiles && colours.coloured) || (exact->gaps.count < 2 && maze->size < 1U << 14);
}

bool is_plausible(const ScanResult *exact) {
    const Maze *maze = &exact->maze;
    return exact->gaps.count <= 2 && exact->placement.corridor >= 2 &&
           maze_cell_count(maze) >= (maze->tiles ? 15U : 4U);
}
