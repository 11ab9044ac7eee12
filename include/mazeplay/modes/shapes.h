/* The shape that a player chooses in Free play. Each choice replaces the one before, and leaves the
 * recipe with no size. A choice that fails changes nothing. */
#ifndef MAZEPLAY_MODES_SHAPES_H
#define MAZEPLAY_MODES_SHAPES_H

#include <mazeplay/modes/player.h>

#define WORDS_QUESTION "Type a word or two, such as a name."
#define PICTURE_QUESTION "Type the name of a picture file. Its dark or opaque part is the shape."

/* NULL for a rectangle. */
void shape_by_silhouette(Recipe *recipe, const Silhouette *silhouette);
/* In these two the recipe may borrow `mask`, which is {0} or an earlier one. The caller frees it. A
 * server takes only the letters that a code can hold, and no picture. */
bool shape_by_words(Recipe *recipe, const PlayerContext *player, const char *words, Bitmap *mask,
                    Error *error);
bool shape_by_picture(Recipe *recipe, const PlayerContext *player, const char *path, Bitmap *mask,
                      Error *error);
/* "rectangle", "heart", "words" or "picture". */
const char *shape_name(const Recipe *recipe);

#endif
