/* Turns the bytes from the terminal into a queue of keys and clicks. */
#ifndef UI_TERM_KEYBOARD_H
#define UI_TERM_KEYBOARD_H

#include <mazeplay/ui/term.h>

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
/* The column, from 1, in the terminal's last report of where its cursor is; 0 if none has come. */
int keyboard_reported_column(const Keyboard *keyboard);
/* How many such reports have come. */
unsigned keyboard_cursor_reports(const Keyboard *keyboard);
/* The first number of the terminal's secondary device attributes; 0 if they have not come. */
int keyboard_reported_model(const Keyboard *keyboard);

#endif
