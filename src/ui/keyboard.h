/* Keys and clicks. */
#ifndef UI_KEYBOARD_H
#define UI_KEYBOARD_H

#include <mazeplay/ui.h>

enum { KEY_CODE_INTERRUPT = KEY_CODE_PAGE_DOWN + 1, KEY_CODE_SUSPEND, KEY_CODE_REDRAW };

typedef struct {
    enum { INPUT_KEY, INPUT_CLICK, INPUT_TIME, INPUT_LEAVE } kind;
    int key;
    bool shift;    /* with an arrow */
    bool rejoined; /* the Escape just before was really the start of this */
    bool pasted;
    int y, x;
} Input;

/* Turns bytes into inputs. */
typedef struct Keyboard Keyboard;
enum { KEYBOARD_CHUNK = 512 };

Keyboard *keyboard_new(const char *terminal_name, bool remote, Error *error);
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

#define NEVER INT64_MAX

#endif
