/* The others in a race, and the way that each went. */
#ifndef MAZEPLAY_UI_VIEW_RACERS_H
#define MAZEPLAY_UI_VIEW_RACERS_H

#include <mazeplay/ui/view.h>

enum { RACER_COLOURS = 8 };
typedef struct {
    Cell cell;
    char letter;
    int colour;
} RacerMark;

Style racer_style(int colour);
Hue racer_hue(int colour);
/* Under fog only while it is in sight. */
void paint_racer_mark(const View *view, RacerMark competitor);
/* The same mark, in three columns of a list. Returns the column after it. */
int put_racer_mark(Ui *ui, int y, int x, char letter, Style style);

/* The room that a path of this maze would take, within `most`. */
ScreenPos path_preview_size(Ui *ui, const Maze *maze, ScreenPos most);
/* A game's path in the middle of an area: among the walls if there is room, and else alone, with
 * its wrong turns faint. */
void paint_path_preview(Ui *ui, Rect area, const Game *game, const Route *path, Style style);

#endif
