/* A maze in the shape of words in any script. */
#ifndef MAZEPLAY_FORMATS_DRAW_TEXT_SHAPE_H
#define MAZEPLAY_FORMATS_DRAW_TEXT_SHAPE_H

#include <mazeplay/engine/generate.h>

/* Sets the recipe's text if the generator's own letters can spell it. Any other text is drawn in
 * the installed fonts, and becomes the recipe's mask. No code can name such a maze, since another
 * machine has other fonts.
 *
 * The recipe borrows `mask`, which must be {0}. The caller frees it, also after a failure. */
bool recipe_set_words(Recipe *recipe, const char *text, Bitmap *mask, Error *error);

#endif
