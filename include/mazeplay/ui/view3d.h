/* A game as its player sees it from inside the maze. */
#ifndef MAZEPLAY_UI_VIEW3D_H
#define MAZEPLAY_UI_VIEW3D_H

#include <mazeplay/ui/view/racers.h>

/* Which way the player looks, and the turn or step that is still being shown. The game is already
 * past both, so no key waits for them. */
typedef struct {
    Direction facing, previous;
    bool stepped;
    int64_t elapsed; /* since that began; ANIMATION_DONE if it is not to be shown */
} FacingState;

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

/* Comes first in its frame. Its cost goes by the area, whatever the maze. */
void view3d_paint(const View3d *inside);
void view3d_paint_compass(const View3d *inside);
bool view3d_is_animating(const Game *game, FacingState facing_state);

/* The way of the last flat move; with none, down the longest corridor. */
Direction default_facing(const Game *game);
/* `by` quarters of a turn to the right. */
static inline Direction rotate_direction(Direction facing, int by) {
    return (Direction)(((int)facing + by + FLAT_DIRECTIONS) % FLAT_DIRECTIONS);
}
/* "ahead", "to your right", "behind you" or "to your left"; for stairs "above you" or "below you".
 */
const char *relative_direction_name(Direction facing, Direction way);

#endif
