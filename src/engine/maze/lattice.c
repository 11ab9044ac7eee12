/* A floor as a lattice of dots, and the outline of a shaped maze. */
#include <mazeplay/engine/maze.h>

static bool touches_floor(const Maze *maze, Cell tile) {
    for (unsigned d = 0; d < FLAT_DIRECTIONS; d++) {
        const Cell beside = tile + maze->step[d];
        if (!maze_is_solid(maze, beside) ||
            !maze_is_solid(maze, beside + maze->step[(d + 1) % FLAT_DIRECTIONS]))
            return true;
    }
    return false;
}

bool maze_is_outside(const Maze *maze, Cell cell) {
    return maze->shaped && maze_is_solid(maze, cell) && !(maze->tiles && touches_floor(maze, cell));
}

bool lattice_is_outside(const Maze *maze, int x, int y, int z) {
    if (x < 0 || y < 0 || x >= lattice_span(maze, maze->width) ||
        y >= lattice_span(maze, maze->height))
        return true;
    if (!maze->shaped) return false;
    if (maze->tiles) return maze_is_outside(maze, maze_cell(maze, x, y, z));
    for (int row = (y + 1) / 2 - 1; row <= y / 2; row++)
        for (int column = (x + 1) / 2 - 1; column <= x / 2; column++)
            if (!maze_is_solid(maze, maze_cell(maze, column, row, z))) return false;
    return true;
}

bool lattice_is_wall(const Maze *maze, int x, int y, int z) {
    if (lattice_is_outside(maze, x, y, z)) return false;
    if (maze->tiles) return maze_is_solid(maze, maze_cell(maze, x, y, z));
    if (x % 2 == y % 2) return x % 2 == 0;
    return !maze_is_open(maze, maze_cell(maze, x / 2, y / 2, z), x % 2 ? NORTH : WEST);
}

/* The two cells diagonally across a post have all four of its walls between them. */
bool lattice_is_lone_post(const Maze *maze, int x, int y, int z) {
    if (maze->tiles || (x | y) % 2) return false;
    const Cell above = maze_cell(maze, x / 2 - 1, y / 2 - 1, z),
               below = maze_cell(maze, x / 2, y / 2, z);
    return maze_is_open(maze, above, EAST) && maze_is_open(maze, above, SOUTH) &&
           maze_is_open(maze, below, NORTH) && maze_is_open(maze, below, WEST);
}

bool lattice_is_outline(const Maze *maze, int x, int y, int z) {
    if (lattice_is_outside(maze, x, y, z)) return false;
    for (int row = y - 1; row <= y + 1; row++)
        for (int column = x - 1; column <= x + 1; column++)
            if (lattice_is_outside(maze, column, row, z)) return true;
    return false;
}

Place lattice_dot(const Maze *maze, Cell cell) {
    const Place at = maze_place(maze, cell);
    return (Place){lattice_centre(maze, at.x), lattice_centre(maze, at.y), at.z};
}

int lattice_distance_to_edge(const Maze *maze, Cell cell, Direction side) {
    const Place wall = place_beside(lattice_dot(maze, cell), side);
    if (!lattice_is_wall(maze, wall.x, wall.y, wall.z)) return -1;
    const int to_edge[] = {wall.y, lattice_span(maze, maze->width) - 1 - wall.x,
                           lattice_span(maze, maze->height) - 1 - wall.y, wall.x};
    Place dot = wall;
    for (int left = to_edge[side]; left > 0; left--) {
        dot = place_beside(dot, side);
        if (!lattice_is_outside(maze, dot.x, dot.y, dot.z)) return -1;
    }
    return to_edge[side];
}

bool lattice_has_open_edge(const Maze *maze) {
    for (int y = 0; maze->tiles && y < maze->height; y++) {
        const int skip = y && y + 1 < maze->height ? MAX(1, maze->width - 1) : 1;
        for (int x = 0; x < maze->width; x += skip)
            if (!maze_is_solid(maze, maze_cell(maze, x, y, 0))) return true;
    }
    return false;
}
