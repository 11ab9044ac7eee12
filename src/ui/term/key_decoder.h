/* Tells which key a whole sequence of bytes is. */
#ifndef UI_TERM_KEY_DECODER_H
#define UI_TERM_KEY_DECODER_H

#include "keyboard.h"

#include <termkey.h>

typedef struct {
    TermKey *termkey;
    KeyString strings[MAX_KEY_STRINGS + 64];
    size_t count;
} KeyDecoder;

/* The caller frees the decoder, also after a failure. */
bool key_decoder_init(KeyDecoder *decoder, Error *error);
void key_decoder_free(KeyDecoder *decoder);
/* The first string that is these bytes or starts with them; NULL if there is none. */
const KeyString *key_decoder_find(const KeyDecoder *decoder, const char *bytes, size_t length);
/* Decodes one character, or one CSI or SS3 sequence. A zero must follow the bytes. {0} if the
 * game does not use that key. */
Input key_decoder_decode(KeyDecoder *decoder, const char *bytes, size_t length);

#endif
