/* The parts of a maze that no passage joins. A reading of a file that leaves the maze in one part,
 * or its ends in the same one, is likelier to be the right one. */
#include "importer.h"

#include <stdlib.h>

bool count_regions(const Maze *maze, uint32_t *count, Error *error) {
    uint32_t *parent = allocate(maze->size, sizeof *parent, error);
    if (!parent) return false;
    *count = 0;
    for (Cell cell = 0; cell < maze->size; cell++) {
        parent[cell] = cell;
        *count += !maze_is_solid(maze, cell);
        if (maze_is_open(maze, cell, WEST))
            *count -= sets_unite(parent, cell, cell + maze->step[WEST]);
        if (maze_is_open(maze, cell, NORTH))
            *count -= sets_unite(parent, cell, cell + maze->step[NORTH]);
    }
    free(parent);
    return true;
}

bool cells_are_joined(const Maze *maze, Cell from, Cell to, bool *joined, Error *error) {
    Distances distances;
    const bool ok = distances_init(&distances, maze, error);
    if (ok) distances_measure(&distances, maze, from, NULL, 0);
    *joined = ok && distances.steps[to] != UNREACHED;
    distances_free(&distances);
    return ok;
}
