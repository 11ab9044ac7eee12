/* A drawn board as one word. mazeplay-formats(5) describes it. */
#ifndef ENGINE_RULES_PACKING_H
#define ENGINE_RULES_PACKING_H

#include <mazeplay/engine/rules/draft.h>

#define PACKED_PREFIX "board:"

/* The maze and the rules, and the pieces and the seed if they are `placed`. */
void pack_draft(Text *text, const Draft *draft);
/* `*at` is past the prefix, and is left past the last character of the word. */
bool unpack_draft(const char **at, Draft *draft, Error *error);

#endif
