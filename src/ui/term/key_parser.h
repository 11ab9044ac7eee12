/* The inside of a Keyboard: bytes that are not yet a whole key, and keys that are not yet taken. */
#ifndef UI_TERM_KEY_PARSER_H
#define UI_TERM_KEY_PARSER_H

#include "key_decoder.h"

enum { HELD = 128, QUEUE = 2 * KEYBOARD_CHUNK };

typedef enum {
    GROUND,
    AFTER_ESCAPE,
    AFTER_LONE_ESCAPE,
    IN_SEQUENCE,
    IN_DESCRIBED_KEY, /* of no standard form */
    IN_STRING,        /* a reply, or else what is typed after a key such as Alt-] */
    IN_REPLY,
    IN_CHARACTER
} State;

struct Keyboard {
    KeyDecoder names;
    int wait;
    State state;
    char bytes[HELD + 2];
    size_t length;
    bool rejoined, pasting;
    bool alt; /* an Escape came before these bytes, which with an arrow is Alt */
    int64_t last_byte, began, string_deadline;
    char unread[HELD + 2]; /* a stack */
    size_t unread_count;
    int reported_column, reported_model;
    unsigned reports;
    Input queue[QUEUE];
    size_t head, count;
};

void keyboard_push(Keyboard *keyboard, Input input);

#endif
