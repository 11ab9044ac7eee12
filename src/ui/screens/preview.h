/* Previews of a level or a recipe, shown before it is played. */
#ifndef UI_SCREENS_PREVIEW_H
#define UI_SCREENS_PREVIEW_H

#include "screen.h"

typedef struct {
    Game *game; /* NULL if there is none to show */
    Scenery scenery;
    Recipe shape; /* of a shaped level, shown instead of a game, which would be too small */
} Preview;

Scenery level_scenery(const Level *level);
/* Deals a game of the level that is small enough for the area. Each `index` gives other walls. The
 * caller frees the game. */
Preview preview_make(const Level *level, int index, Rect area);
void preview_paint(Ui *ui, const Preview *preview, Rect area);
/* A SceneFiller whose context is a Game at rest. */
void fill_with_game(Scene *scene, const View *view, void *game);
/* Describes a level's size and rules. `sample` is the game of its preview, or NULL. */
Sentence level_summary(const Level *level, const Game *sample);
/* Plays `steps` moves along the hinted route, so that a sample game has a trail. */
void play_hinted_steps(Game *game, uint32_t steps);

/* Generates and draws the recipe's maze, or a smaller one like it if that does not fit. */
void recipe_preview_paint(Ui *ui, Recipe recipe, Scenery scenery, Rect area);

#endif
