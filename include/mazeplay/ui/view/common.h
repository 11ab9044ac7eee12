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
/* Whether the game has a minotaur that will not move after the player's next step. */
bool minotaur_rests_next(const Game *game);

/* Calls `visit` for each cell of a plan that the game's hint mode shows. `came` is the direction of
 * the move into the cell, and `onward` that of the move out of it. */
typedef void HintVisitor(void *context, Cell cell, Direction came, Direction onward);
void visit_hint_cells(const Game *game, const Route *plan, size_t max_moves, HintVisitor *visit,
                      void *context);

#endif
