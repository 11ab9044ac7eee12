/* How four arrow keys steer through a maze that is not square.
 *
 * An arrow takes the open way that is nearest to its direction. If two are about as near, or if a
 * way would otherwise have no arrow at all, the arrow asks instead of guessing, and one of the two
 * arrows across it answers: right and then up is the upper of two ways to the right. So a way takes
 * one key or two, and a player who has not read the marks loses a key press and not a step.
 *
 * An arrow is named by the Direction that it has on a square grid. */
#ifndef MAZEPLAY_MODES_ARROW_KEYS_H
#define MAZEPLAY_MODES_ARROW_KEYS_H

#include <mazeplay/engine/maze.h>

/* An arrow that waits for its answer; {0} is none. It lapses if the player leaves the cell. */
typedef struct {
    Cell cell;
    Direction arrow;
    Direction ways[2]; /* those on its left and on its right */
} ArrowQuestion;

/* The arrow that answers with ways[index]. */
static inline Direction arrow_answer(const ArrowQuestion *question, int index) {
    return (Direction)((question->arrow + (index ? 1 : FLAT_DIRECTIONS - 1)) % FLAT_DIRECTIONS);
}

/* Returns the open way that the arrow takes. That is WAIT if there is none, or if it asks. */
Direction arrow_press(ArrowQuestion *question, const Maze *maze, Cell cell, Direction arrow);

/* The open way that a diagonal key takes, or WAIT. The key lies clockwise of `arrow`. */
Direction diagonal_press(const Maze *maze, Cell cell, Direction arrow);

/* The arrows to press for a way; none if it is not open. While a question waits, only its two ways
 * have any. */
typedef struct {
    int count;
    Direction arrows[2];
} WayKeys;
WayKeys way_keys(const ArrowQuestion *question, const Maze *maze, Cell cell, Direction way);

#endif
