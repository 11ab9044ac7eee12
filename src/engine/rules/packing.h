/* Packs a drawn board into one word that starts with "board:". mazeplay-formats(5) has the
 * format. */
#ifndef ENGINE_RULES_PACKING_H
#define ENGINE_RULES_PACKING_H

#include <mazeplay/engine/rules/draft.h>

#define PACKED_PREFIX "board:"

/* Appends the maze, the rules and the texts, and also the pieces and the seed if the draft is
 * `placed`. */
void pack_draft(Text *text, const Draft *draft);
/* `*at` points past the prefix, and is left past the last character of the word. */
bool unpack_draft(const char **at, Draft *draft, Error *error);

#endif
