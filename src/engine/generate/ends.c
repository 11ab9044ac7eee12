/* Chooses the start and the goal of a generated maze. */
#include "generator.h"

#include <stdlib.h>

/* The cells that have an outer wall with no part of the maze beyond it. */
typedef struct {
    Cell *cells;
    size_t count;
} Outline;

/* `cell` is the first that is met on the way in from that side. A triangle may still have
 * neighbours all round. */
static bool faces_outside(const Maze *maze, Cell cell, Direction side) {
    if (maze_is_square(maze)) return lattice_distance_to_edge(maze, cell, side) >= 0;
    const Neighbourhood *around = maze_neighbourhood(maze, cell);
    for (int i = 0; i < around->side_count; i++)
        if (!maze_has_neighbour(maze, cell, around->sides[i])) return true;
    return false;
}

static void add_first_cell(const Maze *maze, Place from, Direction side, Outline *outline) {
    for (; maze_contains(maze, from); from = place_beside(from, opposite(side))) {
        const Cell cell = maze_cell(maze, from.x, from.y, from.z);
        if (maze_is_solid(maze, cell)) continue;
        if (faces_outside(maze, cell, side)) outline->cells[outline->count++] = cell;
        return;
    }
}

static void find_outline(const Maze *maze, int floor, Outline *outline) {
    outline->count = 0;
    for (int x = 0; x < maze->width; x++) {
        add_first_cell(maze, (Place){x, 0, floor}, NORTH, outline);
        add_first_cell(maze, (Place){x, maze->height - 1, floor}, SOUTH, outline);
    }
    for (int y = 0; y < maze->height; y++) {
        add_first_cell(maze, (Place){0, y, floor}, WEST, outline);
        add_first_cell(maze, (Place){maze->width - 1, y, floor}, EAST, outline);
    }
}

static int64_t squared_distance(const Maze *maze, Cell cell, Cell other) {
    /* The squares of the distances between columns and between rows, in proportion. */
    static const int64_t weights[GRID_COUNT][2] = {{1, 1}, {3, 4}, {1, 3}};
    const Place a = maze_place(maze, cell), b = maze_place(maze, other);
    return weights[maze->grid][0] * (a.x - b.x) * (a.x - b.x) +
           weights[maze->grid][1] * (a.y - b.y) * (a.y - b.y);
}

/* Returns the outline cell with the longest route from the start of the search. With
 * `opposite_side`, a cell counts only if its straight-line distance is at least four fifths of the
 * greatest. */
static Cell farthest_on(const Outline *outline, const Maze *maze, const Distances *distances,
                        bool opposite_side) {
    const Cell from = *distances->order;
    int64_t max = 0;
    Cell best = NO_CELL;
    for (size_t i = 0; opposite_side && i < outline->count; i++)
        max = MAX(max, squared_distance(maze, from, outline->cells[i]));
    for (const Cell *cell = outline->cells; cell < outline->cells + outline->count; cell++)
        if (25 * squared_distance(maze, from, *cell) >= 16 * max &&
            (!best || distances->steps[*cell] > distances->steps[best]))
            best = *cell;
    return best;
}

/* In a tree, the cell farthest from any cell is one end of the longest route, so two searches find
 * both ends. With loops they are only far apart. A shaped maze has its ends on the outline of its
 * first and last floors. */
static bool find_far_ends(const Generator *gen, Cell ends[2]) {
    const Maze *maze = gen->maze;
    Distances distances;
    Outline outline = {0};
    bool ok = distances_init(&distances, maze, gen->error) &&
              (!maze->shaped || (outline.cells = allocate(2 * (size_t)(maze->width + maze->height),
                                                          sizeof(Cell), gen->error)));
    for (int i = 0; ok && i < 2; i++) {
        if (!(ok = distances_bfs(&distances, maze, (BfsQuery){.from = ends[0]}, gen->observer,
                                 gen->error)))
            break;
        if (outline.cells) find_outline(maze, i * (maze->floors - 1), &outline);
        ends[i] = outline.cells ? farthest_on(&outline, maze, &distances, !gen->recipe->far_ends)
                                : distances.order[distances.reached - 1];
    }
    distances_free(&distances);
    free(outline.cells);
    return ok;
}

/* The way leads from the rim to the middle. In a small maze the nearest part of the rim is often
 * only a few steps away, so the start is the cell of the rim with the longest route. A large maze
 * is spared that search, and starts at the top, which is an eighth of the way round its rim. */
static bool find_polar_start(const Generator *gen, Cell middle, Cell *start) {
    enum { MAX_SEARCHED_RINGS = 100 };
    const Maze *maze = gen->maze;
    const Cell rim = maze_cell(maze, maze->width - 1, 0, 0);
    *start = rim + (maze->size - rim) / 8;
    if (maze->width > MAX_SEARCHED_RINGS) return true;
    Distances distances;
    const bool ok = distances_init(&distances, maze, gen->error);
    if (ok) distances_measure(&distances, maze, middle, NULL, 0);
    for (Cell cell = rim; ok && cell < maze->size; cell++)
        if (distances.steps[cell] > distances.steps[*start]) *start = cell;
    distances_free(&distances);
    return ok;
}

bool choose_ends(const Generator *gen) {
    Maze *maze = gen->maze;
    Cell ends[] = {maze_first_open(maze), maze_last_open(maze)};
    const bool polar = maze->grid == GRID_POLAR;
    if (gen->recipe->far_ends || maze->shaped ? !find_far_ends(gen, ends)
                                              : polar && !find_polar_start(gen, ends[0], &ends[1]))
        return false;
    /* Rings are numbered from the middle. */
    const Cell earlier = MIN(ends[0], ends[1]), later = MAX(ends[0], ends[1]);
    maze->start = polar ? later : earlier;
    return maze_add_goal(maze, polar ? earlier : later, gen->error);
}
