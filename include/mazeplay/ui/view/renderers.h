/* Two of the ways in which a Scene reaches the screen. Each draws the part of the scene that is in
 * `area`, and leaves the rest of the area alone. The layout counts from the area's corner, and the
 * scene's window reaches one cell beyond the area where the maze does. */
#ifndef MAZEPLAY_UI_VIEW_RENDERERS_H
#define MAZEPLAY_UI_VIEW_RENDERERS_H

#include <mazeplay/engine/scene.h>
#include <mazeplay/ui/term/draw.h>

/* Solid walls and a floor in 256 colours. A pixel is half of a character: one column wide, and half
 * a row high. `layout.top` is even. */
void paint_solid(Ui *ui, Rect area, const Scene *scene, SceneLayout layout);

/* The sizes that paint_solid can draw, the largest first. Their `left` and `top` are 0. */
typedef struct {
    const SceneLayout *layouts;
    int count;
} SolidSizes;
SolidSizes solid_sizes(bool tiles);

/* Draws with Cairo, if ui_shows_pictures. A pixel is one of the terminal's, and any pitch will do.
 * The walls are as screen_wall_size and screen_wall_height say. */
void paint_picture(Ui *ui, Rect area, const Scene *scene, SceneLayout layout);

/* The style that the theme has for a colour of a scene. */
Style scene_style(SceneColour colour);

#endif
