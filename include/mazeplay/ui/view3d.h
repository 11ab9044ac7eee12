/* Draws a game in first person, by casting a ray for each column of the screen.
 *
 * It is only a view. The game has no facing: the play screen keeps that, and turns a key into a
 * compass move before the session sees it. Turns, steps and effects are animated from the time
 * since the move, which the game has already made, so no key waits for them.
 *
 * A ray goes at most VIEW_RANGE cells, and only the cells that it enters are read. So the cost of a
 * frame depends on the window and not on the maze. Sprites are tested against the depth of each
 * pixel. A terminal with no colour or no half blocks gets a wireframe from the same rays and
 * sprites, with a character for each pixel. One that shows pictures gets textures at its own
 * resolution. */
#ifndef MAZEPLAY_UI_VIEW3D_H
#define MAZEPLAY_UI_VIEW3D_H

#include <mazeplay/ui/view/racers.h>

/* The direction that the player faces, and the turn or step that is being animated. */
typedef struct {
    Direction facing, previous;
    bool stepped;
    int64_t elapsed; /* milliseconds since it began; ANIMATION_DONE for no animation */
} FacingState;

/* How long a turn, or a step of one cell, is animated. */
enum { GLIDE_MS = 100 };

typedef struct {
    Ui *ui;
    const Game *game;
    Scenery scenery;
    Rect area;
    FacingState facing_state;
    MoveEffect effect;
    const Route *plan; /* the hint to show, or NULL */
    Cell ghost;        /* may be NO_CELL */
    const RacerMark *racers;
    int racer_count;
} View3d;

/* Call it before anything else is drawn in the frame. */
void view3d_paint(const View3d *view);
void view3d_paint_compass(const View3d *view);
bool view3d_is_animating(const Game *game, FacingState state);

/* The direction of the last move, unless that took stairs; otherwise that of the longest
 * corridor. */
Direction default_facing(const Game *game);
/* `by` is in quarter turns to the right. */
static inline Direction rotate_direction(Direction facing, int by) {
    return (Direction)(((int)facing + by + FLAT_DIRECTIONS) % FLAT_DIRECTIONS);
}
/* "ahead", "to your right", "behind you" or "to your left"; for stairs "above you" or
 * "below you". */
const char *relative_direction_name(Direction facing, Direction direction);

#endif
