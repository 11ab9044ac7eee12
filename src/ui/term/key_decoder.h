/* Which key a whole sequence of bytes is. */
#ifndef UI_TERM_KEY_DECODER_H
#define UI_TERM_KEY_DECODER_H

#include "keyboard.h"

#include <termkey.h>

typedef struct {
    TermKey *termkey;
    KeyString strings[MAX_KEY_STRINGS + 64];
    size_t count;
} KeyDecoder;

/* The caller frees them, also after a failure. */
bool key_decoder_init(KeyDecoder *names, Error *error);
void key_decoder_free(KeyDecoder *names);
/* The first string that is these bytes or starts with them; NULL if there is none. */
const KeyString *key_decoder_find(const KeyDecoder *names, const char *bytes, size_t length);
/* For a character, or a sequence of the standard form. A zero follows the bytes. {0} if it is no
 * key of ours. */
Input key_decoder_decode(KeyDecoder *names, const char *bytes, size_t length);

#endif
