/* What the parser of level files and the keeper of their comments must agree on. */
#ifndef FORMATS_LEVELS_LEVEL_KEYS_H
#define FORMATS_LEVELS_LEVEL_KEYS_H

#include <mazeplay/base.h>

/* Whether the key's value is the whole rest of its line, so that no comment can follow it. */
static inline bool level_key_is_free_text(const char *key) {
    static const char *const keys[] = {"name", "author", "chapter", "text", "spoken", "idea"};
    Error ignored;
    return FIND_NAME("key", key, keys, &ignored) >= 0;
}

#endif
