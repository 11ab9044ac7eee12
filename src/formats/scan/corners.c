/* A diagonal wall comes out as tiles that touch only at their corners, which look like scattered
 * blocks. Filling a tile beside each such corner makes the wall a line again. */
#include "gridless.h"

/* Whether the tile's neighbours stay connected without it, and it is not an end or a dead end. */
static bool can_be_filled(const Maze *maze, Cell cell) {
    int neighbours = 0, joints = 0;
    for (unsigned side = NORTH; side < UP; side++) {
        const unsigned next = (side + 1) % FLAT_DIRECTIONS;
        if (!maze_is_open(maze, cell, side)) continue;
        neighbours++;
        joints +=
            maze_is_open(maze, cell, next) && maze_is_open(maze, cell + maze->step[side], next);
    }
    return neighbours > 1 && joints == neighbours - 1 && cell != maze->start &&
           !maze_is_goal(maze, cell);
}

static bool faces_a_corner(const Maze *maze, Cell cell) {
    for (unsigned side = NORTH; side < UP; side++) {
        const unsigned next = (side + 1) % FLAT_DIRECTIONS;
        if (!maze_is_open(maze, cell, side) && !maze_is_open(maze, cell, next) &&
            !maze_is_solid(maze, cell + maze->step[side] + maze->step[next]))
            return true;
    }
    return false;
}

void seal_corners(Maze *maze) {
    for (Cell cell = 0; cell < maze->size; cell++)
        if (!maze_is_solid(maze, cell) && faces_a_corner(maze, cell) && can_be_filled(maze, cell))
            maze_fill_tile(maze, cell);
}
