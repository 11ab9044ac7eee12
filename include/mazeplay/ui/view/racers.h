/* The colours and marks of racers, and the path that each of them took. */
#ifndef MAZEPLAY_UI_VIEW_RACERS_H
#define MAZEPLAY_UI_VIEW_RACERS_H

#include <mazeplay/ui/view.h>

typedef struct {
    Cell cell;
    char letter;
    int colour;
    const Game *game; /* with `moment`, for the view from above */
    AnimationTime moment;
} RacerMark;

extern const Tint RACER_TINTS[RACER_COLOURS];
Style racer_style(int colour);
/* Draws a racer's mark in a list, three columns wide. Returns the column after it. */
int put_racer_mark(Ui *ui, int y, int x, char letter, Style style);

/* The size that a preview of a path in this maze needs, up to `max_size`. */
ScreenPos path_preview_size(Ui *ui, const Maze *maze, ScreenPos max_size);
/* Draws a game's path in the middle of an area. If the walls do not fit, the path is drawn alone,
 * with its wrong turns dimmed. */
void paint_path_preview(Ui *ui, Rect area, const Game *game, const Route *path, SceneColour colour);

#endif
