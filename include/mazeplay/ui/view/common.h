/* What the view from above shares with the first-person view. */
#ifndef MAZEPLAY_UI_VIEW_COMMON_H
#define MAZEPLAY_UI_VIEW_COMMON_H

#include <mazeplay/ui/view.h>

/* Whether no wall touches the post at the cell's south-east corner. */
static inline bool post_is_isolated(const Maze *maze, Cell cell) {
    const Cell across = cell + maze->step[SOUTH] + 1;
    return maze_is_open(maze, cell, EAST) && maze_is_open(maze, cell, SOUTH) &&
           maze_is_open(maze, across, NORTH) && maze_is_open(maze, across, WEST);
}

/* The step in y and x of each compass direction. */
extern const ScreenPos FLAT_STEPS[FLAT_DIRECTIONS];

/* A key has the colour of its door, and a portal that of its twin. Both go by id. */
extern const Tint KEY_TINTS[], PORTAL_TINTS[];

#endif
