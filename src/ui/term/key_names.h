/* Which key a whole sequence of bytes is. */
#ifndef TERM_KEY_NAMES_H
#define TERM_KEY_NAMES_H

#include "keyboard.h"

#include <termkey.h>

typedef struct {
    TermKey *termkey;
    KeyString strings[MOST_KEY_STRINGS + 64];
    size_t count;
} KeyNames;

/* The caller frees them, also after a failure. */
bool key_names_init(KeyNames *names, Error *error);
void key_names_free(KeyNames *names);
/* The first string that is these bytes or starts with them; NULL if there is none. */
const KeyString *key_names_find(const KeyNames *names, const char *bytes, size_t length);
/* For a character, or a sequence of the standard form. A zero follows the bytes. {0} if it is no
 * key of ours. */
Input key_names_decode(KeyNames *names, const char *bytes, size_t length);

#endif
