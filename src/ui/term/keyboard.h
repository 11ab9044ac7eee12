/* Turns the bytes from the terminal into a queue of keys and clicks. */
#ifndef UI_TERM_KEYBOARD_H
#define UI_TERM_KEYBOARD_H

#include "replies.h"

/* The bytes that a key sends. */
typedef struct {
    char bytes[16];
    int key; /* 0 for a key that the game does not use */
    bool run;
} KeyString;
enum { MAX_KEY_STRINGS = 200 };
/* Lists the keys of the terminfo entry, arrows first, and returns how many there are. curses
 * must have started. */
size_t terminfo_keys(KeyString keys[MAX_KEY_STRINGS]);

/* What an unbound key counts as: a digit of the number pad as its arrow, and a letter of another
 * alphabet as the Latin letter on the same key. Otherwise `key` itself. */
int key_alias(int key);

typedef struct Keyboard Keyboard;
enum { KEYBOARD_CHUNK = 512 };

/* curses must have started. */
Keyboard *keyboard_new(bool remote, Error *error);
void keyboard_free(Keyboard *keyboard);
/* How many bytes keyboard_feed can take now. */
size_t keyboard_space(const Keyboard *keyboard);
/* Call it with no bytes, too, once keyboard_deadline has passed. */
void keyboard_feed(Keyboard *keyboard, const char *bytes, size_t length, int64_t now);
/* When to stop waiting for the rest of a sequence; NEVER if none is awaited. */
int64_t keyboard_deadline(const Keyboard *keyboard);
bool keyboard_take(Keyboard *keyboard, Input *input);
void keyboard_put_back(Keyboard *keyboard, Input input);
/* Removes the first press of `key` from anywhere in the queue. False if there is none. */
bool keyboard_extract(Keyboard *keyboard, int key);

bool keyboard_has_input(const Keyboard *keyboard);
const Replies *keyboard_replies(const Keyboard *keyboard);
/* Until that time a lone Escape waits longer, since it may be the start of a reply. */
void keyboard_expect_replies(Keyboard *keyboard, int64_t until);

#endif
