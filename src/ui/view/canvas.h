/* What the painters share. */
#ifndef UI_VIEW_CANVAS_H
#define UI_VIEW_CANVAS_H

#include <mazeplay/ui/view.h>

enum { BRAILLE = 0x2800 };

static inline unsigned braille_bit(int x, int y) {
    return y < 3 ? 1U << (y + 3 * x) : 0x40U << x;
}

/* The styles of a character's upper and lower half; NULL outside the area. */
static inline uint8_t *halves_at(const View *view, int y, int x) {
    return rect_contains(view->area, y, x) ? scratch_at(view->ui, y, x) : NULL;
}

void put_halves(const View *view, int y, int x, const uint8_t *halves);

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

/* Whether a character of a sketch, counted from its corner, stands for a part of the maze. */
bool view_sketch_holds(const View *view, int y, int x);

#endif
