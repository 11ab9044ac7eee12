/* Whatever a client has sent, and however it was split, typing works again after a pause. */
#include "../../src/ui/term/keyboard.h"
#include "fuzz.h"

#include <curses.h>
#include <term.h>

static int last_key(Keyboard *keyboard) {
    int key = 0;
    for (Input input; keyboard_take(keyboard, &input);) key = input.pasted ? 0 : input.key;
    return key;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const terminals[] = {"xterm", "vt52", "linux"};
    int found;
    Error error;
    if (!size) return 0;
    require(setupterm(terminals[*data % COUNT(terminals)], 1, &found) == OK);
    Keyboard *keyboard = keyboard_new(*data & 0x80, &error);
    require(keyboard);
    int64_t now = 1;
    /* Each chunk starts with a byte: its top 3 bits give the pause before it, and the rest its
     * length. */
    for (size_t at = 1, length; at < size; at += 1 + length) {
        length = MIN(data[at] & 0x1fU, size - at - 1);
        now += data[at] >> 5 ? 1 << ((data[at] >> 5) + 4) : 0;
        keyboard_feed(keyboard, (const char *)data + at + 1, length, now);
        last_key(keyboard);
    }
    for (int i = 0; i < 200 && keyboard_deadline(keyboard) != NEVER; i++)
        keyboard_feed(keyboard, "", 0, now += 3000);
    keyboard_feed(keyboard, "q", 1, now + 3000);
    require(last_key(keyboard) == 'q');
    keyboard_free(keyboard);
    del_curterm(cur_term);
    return 0;
}
