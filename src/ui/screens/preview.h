/* A look at a level or a recipe before it is played. */
#ifndef UI_SCREENS_PREVIEW_H
#define UI_SCREENS_PREVIEW_H

#include "screen.h"

typedef struct {
    Game *game; /* NULL if there is none to show */
    Scenery scenery;
    Recipe shape; /* shown in its place, since no game that small would have the shape */
} Preview;

Scenery level_scenery(const Level *level);
/* Deals a game of the level that is small enough for the area. The caller frees the game. */
Preview preview_make(const Level *level, Rect area);
void preview_paint(Ui *ui, const Preview *preview, Rect area);
/* Its size and its rules, in a few words. `sample` is its preview's game, or NULL. */
Sentence level_summary(const Level *level, const Game *sample);
/* Follows the hints for so many steps, so that a game that is only shown looks played. */
void play_hinted_steps(Game *game, uint32_t steps);

/* A maze of a recipe, or a smaller one like it. */
void recipe_preview_paint(Ui *ui, Recipe recipe, Rect area);

#endif
