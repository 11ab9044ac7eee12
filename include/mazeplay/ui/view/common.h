/* What the view from above shares with the first-person view. */
#ifndef MAZEPLAY_UI_VIEW_COMMON_H
#define MAZEPLAY_UI_VIEW_COMMON_H

#include <mazeplay/ui/view.h>

/* Whether no wall meets the post at the cell's south-east corner. */
static inline bool post_stands_free(const Maze *maze, Cell cell) {
    const Cell across = cell + maze->step[SOUTH] + 1;
    return maze_is_open(maze, cell, EAST) && maze_is_open(maze, cell, SOUTH) &&
           maze_is_open(maze, across, NORTH) && maze_is_open(maze, across, WEST);
}

extern const ScreenPos FLAT_STEPS[FLAT_DIRECTIONS];

/* A key has the colour of its door, and a portal that of its twin. */
Style key_style(int id);
Hue key_hue(int id);
Style portal_style(int id);
Hue portal_hue(int id);
/* Whether it is the minotaur, and will not move after the next step. */
bool hunter_rests(const Game *game);

/* Visits the cells that the game's hint mode shows of a plan, for at most so many moves. */
typedef void HintVisitor(void *context, Cell cell, Direction came, Direction onward);
void hint_trace(const Game *game, const Route *plan, size_t most, HintVisitor *visit,
                void *context);

#endif
