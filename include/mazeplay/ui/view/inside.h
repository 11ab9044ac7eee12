/* A game as its player sees it from inside the maze. */
#ifndef MAZEPLAY_UI_VIEW_INSIDE_H
#define MAZEPLAY_UI_VIEW_INSIDE_H

#include <mazeplay/ui/view/racers.h>

/* Which way the player looks, and the turn or step that is still being shown. The game is already
 * past both, so no key waits for them. */
typedef struct {
    Direction facing, faced;
    bool stepped;
    int64_t elapsed; /* since that began; AT_REST if it is not to be shown */
} Gaze;

enum { GLIDE_MS = 100 };

typedef struct {
    Ui *ui;
    const Game *game;
    Scenery scenery;
    Rect area;
    Gaze gaze;
    Flourish flourish;
    const Route *plan; /* the hint to show, or NULL */
    Cell ghost;        /* may be NO_CELL */
    const Competitor *competitors;
    int competitor_count;
} Inside;

/* Comes first in its frame. Its cost goes by the area, whatever the maze. */
void inside_paint(const Inside *inside);
void inside_paint_compass(const Inside *inside);
bool gaze_is_moving(const Game *game, Gaze gaze);

/* The way of the last flat move; with none, down the longest corridor. */
Direction natural_facing(const Game *game);
/* `by` quarters of a turn to the right. */
static inline Direction turned(Direction facing, int by) {
    return (Direction)(((int)facing + by + FLAT_DIRECTIONS) % FLAT_DIRECTIONS);
}
/* "ahead", "to your right", "behind you" or "to your left"; for stairs "above you" or "below you".
 */
const char *bearing_words(Direction facing, Direction way);

#endif
