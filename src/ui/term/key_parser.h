/* The inside of a Keyboard: the bytes that are not yet a whole key, and the keys not yet taken. */
#ifndef UI_TERM_KEY_PARSER_H
#define UI_TERM_KEY_PARSER_H

#include "key_decoder.h"

enum { MAX_PENDING = 128, QUEUE_SIZE = 2 * KEYBOARD_CHUNK };

typedef enum {
    GROUND,
    AFTER_ESCAPE,
    AFTER_LONE_ESCAPE, /* the wait ran out, and the Escape has been queued as a key */
    IN_SEQUENCE,       /* after Escape and [ or O */
    IN_TERMINFO_KEY,   /* a key of the terminfo entry that is no CSI or SS3 sequence */
    IN_STRING,         /* a reply from the terminal, or what is typed after a key such as Alt-] */
    IN_REPLY,          /* a string that is known to be a reply */
    IN_CHARACTER       /* of several bytes of UTF-8 */
} ParserState;

struct Keyboard {
    KeyDecoder decoder;
    int escape_wait_ms;
    ParserState state;
    char bytes[MAX_PENDING + 2]; /* pending: they are not yet a whole key */
    size_t length;
    bool split_escape, pasting;
    bool alt; /* an Escape came before these bytes, which with an arrow is Alt */
    int64_t last_byte, began, string_deadline; /* times */
    char unread[MAX_PENDING + 2];              /* a stack of bytes to parse again */
    size_t unread_count;
    Replies replies;
    int64_t replies_until;
    Input queue[QUEUE_SIZE];
    size_t head, count;
};

void keyboard_push(Keyboard *keyboard, Input input);

#endif
