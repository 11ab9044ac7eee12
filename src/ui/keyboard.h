/* Keys and clicks. */
#ifndef UI_KEYBOARD_H
#define UI_KEYBOARD_H

#include <mazeplay/ui.h>

enum { KEY_CODE_INTERRUPT = KEY_CODE_PAGE_DOWN + 1, KEY_CODE_SUSPEND, KEY_CODE_REDRAW };

typedef struct {
    enum { INPUT_KEY, INPUT_CLICK, INPUT_TIME, INPUT_LEAVE } kind;
    int key;
    bool run;      /* an arrow with Shift, Ctrl or Alt */
    bool rejoined; /* the Escape just before was really the start of this */
    bool pasted;
    int y, x;
} Input;

/* What the terminal's description says that a key sends. */
typedef struct {
    char bytes[16];
    int key; /* 0 for one that the game has no use for */
    bool run;
} KeyString;
enum { MOST_KEY_STRINGS = 200 };
/* Once curses has started. The arrows come first. Returns how many. */
size_t terminfo_keys(KeyString keys[MOST_KEY_STRINGS]);

/* The key that an unbound one stands for: a digit of the number pad for its arrow, and a letter of
 * another alphabet for the Latin one in its place. Otherwise `key` itself. */
int key_in_its_place(int key);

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

static inline bool is_arrow(int key) {
    return key >= KEY_CODE_UP && key <= KEY_CODE_LEFT;
}

#endif
