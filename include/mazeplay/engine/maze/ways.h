/* The names of moves. On a square grid a Direction has one name. On the others the name depends on
 * the cell, and is the word that a person would use there. */
#ifndef MAZEPLAY_ENGINE_MAZE_WAYS_H
#define MAZEPLAY_ENGINE_MAZE_WAYS_H

#include <mazeplay/engine/maze.h>

/* The first seven are in the order of Direction. Left and right are as seen when facing outward. */
typedef enum {
    WAY_NORTH,
    WAY_EAST,
    WAY_SOUTH,
    WAY_WEST,
    WAY_UP,
    WAY_DOWN,
    WAY_WAIT,
    WAY_NORTHEAST,
    WAY_SOUTHEAST,
    WAY_SOUTHWEST,
    WAY_NORTHWEST,
    WAY_INWARD,
    WAY_OUTWARD,
    WAY_OUTWARD_LEFT,
    WAY_OUTWARD_RIGHT,
    WAY_CLOCKWISE,
    WAY_ANTICLOCKWISE,
    WAY_COUNT
} Way;

/* The name and the letter are both commands in the text front end. */
typedef struct {
    const char *name;
    char letter;
} WayInfo;
extern const WayInfo WAYS[WAY_COUNT];

/* `direction` is WAIT, or a side that the cell has. */
Way maze_way(const Maze *maze, Cell cell, Direction direction);

static inline const char *maze_way_name(const Maze *maze, Cell cell, Direction direction) {
    return WAYS[maze_way(maze, cell, direction)].name;
}

/* False if the name means nothing in that cell. Where a ring divides, "outward" is enough if only
 * one of the two ways is open. */
bool maze_find_way(const Maze *maze, Cell cell, Way way, Direction *direction);

/* The words for the parts of a place_offset, when each is negative and when it is positive. */
typedef struct {
    Way x[2], y[2];
} OffsetWays;
OffsetWays offset_ways(const Maze *maze);

/* Whether any cell of that grid has a side of that name. Waiting counts on every grid. */
bool grid_has_way(Grid grid, Way way);

#endif
