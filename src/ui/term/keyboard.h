/* Keys and clicks. */
#ifndef UI_TERM_KEYBOARD_H
#define UI_TERM_KEYBOARD_H

#include <mazeplay/ui/term.h>

/* What the terminal's description says that a key sends. */
typedef struct {
    char bytes[16];
    int key; /* 0 for one that the game has no use for */
    bool run;
} KeyString;
enum { MAX_KEY_STRINGS = 200 };
/* Once curses has started. The arrows come first. Returns how many. */
size_t terminfo_keys(KeyString keys[MAX_KEY_STRINGS]);

/* The key that an unbound one stands for: a digit of the number pad for its arrow, and a letter of
 * another alphabet for the Latin one in its place. Otherwise `key` itself. */
int key_alias(int key);

/* Turns bytes into inputs. */
typedef struct Keyboard Keyboard;
enum { KEYBOARD_CHUNK = 512 };

/* Once curses has started. */
Keyboard *keyboard_new(bool remote, Error *error);
void keyboard_free(Keyboard *keyboard);
/* How many bytes keyboard_feed can take now. */
size_t keyboard_room(const Keyboard *keyboard);
/* Also to be called with no bytes once keyboard_deadline has passed. */
void keyboard_feed(Keyboard *keyboard, const char *bytes, size_t length, int64_t now);
int64_t keyboard_deadline(const Keyboard *keyboard);
bool keyboard_take(Keyboard *keyboard, Input *input);
void keyboard_put_back(Keyboard *keyboard, Input input);
/* Takes one key out of the queue, wherever it is. */
bool keyboard_extract(Keyboard *keyboard, int key);

bool keyboard_has_input(const Keyboard *keyboard);
/* The column, from 1, in the terminal's last report of where its cursor is; 0 if none has come. */
int keyboard_reported_column(const Keyboard *keyboard);
/* How many such reports have come. */
unsigned keyboard_cursor_reports(const Keyboard *keyboard);
/* The first number of its secondary device attributes; 0 if they have not come. */
int keyboard_reported_model(const Keyboard *keyboard);

#endif
