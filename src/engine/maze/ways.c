#include <mazeplay/engine/maze/ways.h>

/* The letters of the diagonals are their keys on a number pad. Those of the rings are signs, since
 * their initials are the keys of other commands. */
const WayInfo WAYS[WAY_COUNT] = {{"north", 'N'},     {"east", 'E'},         {"south", 'S'},
                                 {"west", 'W'},      {"up", 'U'},           {"down", 'D'},
                                 {"wait", '.'},      {"northeast", '9'},    {"southeast", '3'},
                                 {"southwest", '1'}, {"northwest", '7'},    {"inward", '-'},
                                 {"outward", 'O'},   {"outward-left", '('}, {"outward-right", ')'},
                                 {"clockwise", '>'}, {"anticlockwise", '<'}};

/* Among triangles, too, each direction keeps its name. */
static bool has_fixed_names(const Maze *maze) {
    return maze->grid == GRID_SQUARE || maze->grid == GRID_TRIANGLE;
}

Way maze_way(const Maze *maze, Cell cell, Direction direction) {
    return has_fixed_names(maze) || direction == WAIT
               ? (Way)direction
               : (Way)maze_neighbourhood(maze, cell)->ways[direction];
}

static bool find_side(const Neighbourhood *around, Way way, Direction *direction) {
    for (int i = 0; i < around->side_count; i++) {
        *direction = around->sides[i];
        if (around->ways[*direction] == way) return true;
    }
    return false;
}

bool maze_find_way(const Maze *maze, Cell cell, Way way, Direction *direction) {
    *direction = (Direction)MIN(way, WAY_WAIT);
    if (has_fixed_names(maze) || way == WAY_WAIT) return grid_has_way(maze->grid, way);
    const Neighbourhood *around = maze_neighbourhood(maze, cell);
    Direction left, right;
    if (way != WAY_OUTWARD || !find_side(around, WAY_OUTWARD_LEFT, &left) ||
        !find_side(around, WAY_OUTWARD_RIGHT, &right))
        return find_side(around, way, direction);
    *direction = maze_is_open(maze, cell, left) ? left : right;
    return !maze_is_open(maze, cell, left) || !maze_is_open(maze, cell, right);
}

bool grid_has_way(Grid grid, Way way) {
    switch (grid) {
    case GRID_HEX:
        return way == WAY_NORTH || way == WAY_SOUTH || (way >= WAY_WAIT && way < WAY_INWARD);
    case GRID_TRIANGLE: return way <= WAY_WEST || way == WAY_WAIT;
    case GRID_POLAR: return way <= WAY_WEST || way == WAY_WAIT || way >= WAY_INWARD;
    default: return way <= WAY_WAIT;
    }
}

OffsetWays offset_ways(const Maze *maze) {
    return maze->grid == GRID_POLAR
               ? (OffsetWays){{WAY_INWARD, WAY_OUTWARD}, {WAY_ANTICLOCKWISE, WAY_CLOCKWISE}}
               : (OffsetWays){{WAY_WEST, WAY_EAST}, {WAY_NORTH, WAY_SOUTH}};
}
