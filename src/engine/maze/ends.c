/* Moves the start and the goal to the places that a user names. */
#include <mazeplay/engine/maze.h>

static bool find_cell(const Maze *maze, const char *what, Place place, Cell *cell, Error *error) {
    if (!maze_contains(maze, place) && maze->grid == GRID_POLAR)
        return fail(
            error,
            "the %s %d,%d is outside these %d rings; a place is RING,CELL, from 0,0 in the middle",
            what, place.x, place.y, maze->width);
    if (place.z >= maze->floors && maze_contains(maze, (Place){place.x, place.y, 0}))
        return fail(error,
                    "the %s %d,%d,%d is outside this maze, which has %d floor%s, counted from 0",
                    what, place.x, place.y, place.z, maze->floors, plural((uint64_t)maze->floors));
    if (!maze_contains(maze, place))
        return fail(error, "the %s %d,%d%s is outside this %dx%d maze", what, place.x, place.y,
                    place.z ? " on that floor" : "", maze->width, maze->height);
    *cell = maze_cell(maze, place.x, place.y, place.z);
    return !maze_is_solid(maze, *cell) ||
           fail(error, "the %s %d,%d is inside a wall", what, place.x, place.y);
}

bool ends_apply(const Ends *ends, Maze *maze, Error *error) {
    if (ends->has_start && !find_cell(maze, "start", ends->start, &maze->start, error))
        return false;
    if (!ends->has_goal) return true;
    Cell goal;
    maze_clear_goals(maze);
    return find_cell(maze, "goal", ends->goal, &goal, error) && maze_add_goal(maze, goal, error);
}
