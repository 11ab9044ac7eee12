/* Reads a maze on a square grid, and measures how well it hangs together. */
#include "clues.h"
#include "reading.h"

typedef struct {
    double share;
    uint32_t loops;
    bool is_open; /* it is nearly all one open space */
} Part;

/* Four tiles of floor in a square are no loop, since there is no wall to go round. */
static Part measure_part(const Maze *maze, Distances *distances, Cell from) {
    uint32_t open = 0, passages = 0, squares = 0;
    distances_measure(distances, maze, from, NULL, 0);
    for (Cell cell = 0; cell < maze->size; cell++) open += !maze_is_solid(maze, cell);
    for (uint32_t i = 0; i < distances->reached; i++) {
        const Cell cell = distances->order[i];
        const bool east = maze_is_open(maze, cell, EAST), south = maze_is_open(maze, cell, SOUTH);
        passages += (uint32_t)east + south;
        squares +=
            maze->tiles && east && south && maze_is_open(maze, cell + maze->step[EAST], SOUTH);
    }
    return (Part){(double)distances->reached / open, passages + 1 - distances->reached - squares,
                  squares > 0.8 * distances->reached};
}

/* Returns the largest of the parts in which a few cells across the maze lie. */
static Part measure_main_part(const Maze *maze, Distances *distances) {
    enum { TRIES = 16 };
    Part best = {0};
    for (Cell i = 0; i < TRIES && best.share < 0.5; i++) {
        Cell cell = (Cell)((uint64_t)maze->size * i / TRIES);
        while (cell < maze->size && maze_is_solid(maze, cell)) cell++;
        const Part part = cell < maze->size ? measure_part(maze, distances, cell) : best;
        if (part.share > best.share) best = part;
    }
    return best;
}

/* Whether a straight line leads from a cell out of the maze. */
static bool opens_outwards(const WallImage *image, const ScanResult *result, Cell cell) {
    enum { RAYS = 32 };
    const Point from = placement_point(&result->placement, &result->maze, cell);
    for (int i = 0; i < RAYS; i++)
        if (leads_outside(image, from, i * FULL_TURN / RAYS)) return true;
    return false;
}

/* A grid that fits badly can miss a stretch of the outer wall, which then looks like an opening. */
static bool check_openings(const WallImage *image, const ScanResult *result, Error *error) {
    for (uint32_t i = 0; !result->well_formed && i < MIN(result->gaps.count, MAX_LISTED_GAPS); i++)
        if (!opens_outwards(image, result, result->gaps.first[i])) return no_maze(error, NO_GRID);
    return true;
}

/* A part can be all the floor with a lower share, since the hole in a ring is no floor. Only the
 * fit of the grid knows that. */
static bool take_part(Reading *reading, Part part, bool is_all, Error *error) {
    reading->share = is_all ? 1 : part.share;
    reading->loops = part.loops;
    return !part.is_open || no_maze(error, UNLIKE_A_MAZE);
}

static bool grade_without_ends(const ScanInput *input, Distances *distances, Reading *reading,
                               Error *error) {
    const Maze *maze = &reading->result.maze;
    const bool well_formed = reading->result.well_formed;
    if (!take_part(reading, measure_main_part(maze, distances), well_formed, error)) return false;
    /* A few cells that are joined can be found in any picture. */
    if (!well_formed &&
        (reading->share < GOOD_SHARE || maze_cell_count(maze) < (maze->tiles ? 100 : 30)))
        return no_maze(error, UNLIKE_A_MAZE);
    reading_grade_without_ends(input, reading);
    return true;
}

static bool grade_with_ends(const ScanInput *input, const WallImage *image, uint32_t max_loops,
                            Distances *distances, Reading *reading, Error *error) {
    const Maze *maze = &reading->result.maze;
    const Part part = measure_part(maze, distances, maze->start);
    const bool has_route = distances->steps[maze->goals[0]] != UNREACHED;
    if (!take_part(reading, part, has_route && reading->result.well_formed, error)) return false;
    if (has_route)
        return reading_grade_with_route(input, image, max_loops, distances, reading, error);
    reading_grade_without_route(reading, measure_part(maze, distances, maze->goals[0]).share);
    return true;
}

bool read_on_grid(const ScanInput *input, const WallImage *image, uint32_t max_loops,
                  Reading *reading, Error *error) {
    ScanResult *result = &reading->result;
    Distances distances = {0};
    *reading = (Reading){0};
    const bool ok =
        fit_grid(image, result, error) && check_openings(image, result, error) &&
        grid_find_ends(&input->reduction, image, input->given, result, error) &&
        distances_init(&distances, &result->maze, error) &&
        (*result->doubt ? grade_without_ends(input, &distances, reading, error)
                        : grade_with_ends(input, image, max_loops, &distances, reading, error));
    distances_free(&distances);
    return ok || reading_refuse(reading, error);
}
