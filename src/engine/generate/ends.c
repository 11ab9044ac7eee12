/* Chooses the start and the goal of a generated maze. */
#include "generator.h"

#include <stdlib.h>

/* The cells that have an outer wall with no part of the maze beyond it. */
typedef struct {
    Cell *cells;
    size_t count;
} Outline;

static void add_first_cell(const Maze *maze, Place from, Direction side, Outline *outline) {
    for (; maze_contains(maze, from); from = place_beside(from, opposite(side))) {
        const Cell cell = maze_cell(maze, from.x, from.y, from.z);
        if (maze_is_solid(maze, cell)) continue;
        if (lattice_distance_to_edge(maze, cell, side) >= 0)
            outline->cells[outline->count++] = cell;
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
    const Place a = maze_place(maze, cell), b = maze_place(maze, other);
    return (int64_t)(a.x - b.x) * (a.x - b.x) + (int64_t)(a.y - b.y) * (a.y - b.y);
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
 * both ends. A shaped maze has its ends on the outline of its first and last floors. */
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

bool choose_ends(const Generator *gen) {
    Maze *maze = gen->maze;
    Cell ends[] = {maze_first_open(maze), maze_last_open(maze)};
    if ((gen->recipe->far_ends || maze->shaped) && !find_far_ends(gen, ends)) return false;
    maze->start = MIN(ends[0], ends[1]);
    return maze_add_goal(maze, MAX(ends[0], ends[1]), gen->error);
}
