/* Where a maze starts, and where its goal is. */
#include "generator.h"

#include <stdlib.h>

/* The cells that have a wall on the outline, with nothing in front of it. */
typedef struct {
    Cell *cells;
    size_t count;
} Rim;

static void look_in(const Maze *maze, Place from, Direction side, Rim *rim) {
    for (; maze_contains(maze, from); from = place_beside(from, opposite(side))) {
        const Cell cell = maze_cell(maze, from.x, from.y, from.z);
        if (maze_is_solid(maze, cell)) continue;
        if (lattice_distance_to_edge(maze, cell, side) >= 0) rim->cells[rim->count++] = cell;
        return;
    }
}

static void find_rim(const Maze *maze, int floor, Rim *rim) {
    rim->count = 0;
    for (int x = 0; x < maze->width; x++) {
        look_in(maze, (Place){x, 0, floor}, NORTH, rim);
        look_in(maze, (Place){x, maze->height - 1, floor}, SOUTH, rim);
    }
    for (int y = 0; y < maze->height; y++) {
        look_in(maze, (Place){0, y, floor}, WEST, rim);
        look_in(maze, (Place){maze->width - 1, y, floor}, EAST, rim);
    }
}

static int64_t squared_distance(const Maze *maze, Cell cell, Cell other) {
    const Place a = maze_place(maze, cell), b = maze_place(maze, other);
    return (int64_t)(a.x - b.x) * (a.x - b.x) + (int64_t)(a.y - b.y) * (a.y - b.y);
}

/* The longest way from where the measure began. With `across`, only to a cell that is at least
 * four fifths as far off as any, as the crow flies. */
static Cell farthest_on(const Rim *rim, const Maze *maze, const Distances *distances, bool across) {
    const Cell from = *distances->order;
    int64_t most = 0;
    Cell best = NO_CELL;
    for (size_t i = 0; across && i < rim->count; i++)
        most = MAX(most, squared_distance(maze, from, rim->cells[i]));
    for (const Cell *cell = rim->cells; cell < rim->cells + rim->count; cell++)
        if (25 * squared_distance(maze, from, *cell) >= 16 * most &&
            (!best || distances->steps[*cell] > distances->steps[best]))
            best = *cell;
    return best;
}

/* In a tree, the cell farthest from any cell is one end of the longest route. A shape's two ends
 * are on its first floor and its last. */
static bool find_far_ends(const Generator *gen, Cell ends[2]) {
    const Maze *maze = gen->maze;
    Distances distances;
    Rim rim = {0};
    bool ok = distances_init(&distances, maze, gen->error) &&
              (!maze->shaped || (rim.cells = allocate(2 * (size_t)(maze->width + maze->height),
                                                      sizeof(Cell), gen->error)));
    for (int i = 0; ok && i < 2; i++) {
        if (!(ok = distances_bfs(&distances, maze, (BfsQuery){.from = ends[0]}, gen->observer,
                                 gen->error)))
            break;
        if (rim.cells) find_rim(maze, i * (maze->floors - 1), &rim);
        ends[i] = rim.cells ? farthest_on(&rim, maze, &distances, !gen->recipe->far_ends)
                            : distances.order[distances.reached - 1];
    }
    distances_free(&distances);
    free(rim.cells);
    return ok;
}

bool choose_ends(const Generator *gen) {
    Maze *maze = gen->maze;
    Cell ends[] = {maze_first_open(maze), maze_last_open(maze)};
    if ((gen->recipe->far_ends || maze->shaped) && !find_far_ends(gen, ends)) return false;
    maze->start = MIN(ends[0], ends[1]);
    return maze_add_goal(maze, MAX(ends[0], ends[1]), gen->error);
}
