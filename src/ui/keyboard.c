/* libtermkey names the keys, but it is handed only whole sequences. The framing here copes with
 * what it does not: sequences split by the network, pastes, and the terminal's own replies. */
#include "keyboard.h"

#include <stdlib.h>
#include <string.h>
#include <termkey.h>

enum { ESCAPE = 0x1b, QUEUE = 2 * KEYBOARD_CHUNK };
/* How long a lone Escape waits for a tail, and how long a late tail or a paste's end is awaited. */
enum { LOCAL_WAIT_MS = 50, REMOTE_WAIT_MS = 150, LATE_MS = 2000 };

typedef enum {
    GROUND,
    AFTER_ESCAPE,
    AFTER_LONE_ESCAPE,
    IN_SEQUENCE,
    IN_STRING,
    IN_CHARACTER
} State;

struct Keyboard {
    TermKey *termkey;
    int wait;
    State state;
    char bytes[48];
    size_t length;
    bool rejoined, pasting;
    int64_t last_byte;
    Input queue[QUEUE];
    size_t head, count;
};

/* terminfo's kmous is only the head of a mouse report, and libtermkey would take it for all. */
static const char *hide_mouse_key(const char *name, const char *value, void *data) {
    (void)data;
    return strcmp(name, "key_mouse") == 0 ? NULL : value;
}

Keyboard *keyboard_new(const char *terminal_name, bool remote, Error *error) {
    Keyboard *keyboard = allocate(1, sizeof *keyboard, error);
    if (!keyboard) return NULL;
    keyboard->wait = remote ? REMOTE_WAIT_MS : LOCAL_WAIT_MS;
    keyboard->termkey =
        termkey_new_abstract(terminal_name, TERMKEY_FLAG_NOSTART | TERMKEY_FLAG_NOTERMIOS |
                                                TERMKEY_FLAG_UTF8 | TERMKEY_FLAG_CONVERTKP);
    if (keyboard->termkey) termkey_hook_terminfo_getstr(keyboard->termkey, hide_mouse_key, NULL);
    if (keyboard->termkey && termkey_start(keyboard->termkey)) return keyboard;
    error_set(error, "cannot read keys from a terminal of type %s", terminal_name);
    keyboard_free(keyboard);
    return NULL;
}

void keyboard_free(Keyboard *keyboard) {
    if (keyboard && keyboard->termkey) termkey_destroy(keyboard->termkey);
    free(keyboard);
}

static void enqueue(Keyboard *keyboard, Input input) {
    input.rejoined = keyboard->rejoined;
    input.pasted = keyboard->pasting;
    keyboard->rejoined = false;
    const bool matters = input.key || input.kind == INPUT_CLICK || input.rejoined;
    if (matters && keyboard->count + 1 < QUEUE)
        keyboard->queue[(keyboard->head + keyboard->count++) % QUEUE] = input;
}

static Input input_of(TermKey *termkey, const TermKeyKey *key) {
    static const int symbols[][2] = {
        {TERMKEY_SYM_UP, KEY_CODE_UP},          {TERMKEY_SYM_RIGHT, KEY_CODE_RIGHT},
        {TERMKEY_SYM_DOWN, KEY_CODE_DOWN},      {TERMKEY_SYM_LEFT, KEY_CODE_LEFT},
        {TERMKEY_SYM_ENTER, KEY_CODE_ENTER},    {TERMKEY_SYM_KPENTER, KEY_CODE_ENTER},
        {TERMKEY_SYM_TAB, KEY_CODE_TAB},        {TERMKEY_SYM_DELETE, KEY_CODE_DELETE},
        {TERMKEY_SYM_HOME, KEY_CODE_HOME},      {TERMKEY_SYM_END, KEY_CODE_END},
        {TERMKEY_SYM_PAGEUP, KEY_CODE_PAGE_UP}, {TERMKEY_SYM_PAGEDOWN, KEY_CODE_PAGE_DOWN}};
    Input input = {.shift = key->modifiers & TERMKEY_KEYMOD_SHIFT};
    if (key->type == TERMKEY_TYPE_UNICODE && !key->modifiers &&
        key->code.codepoint != BAD_CHARACTER)
        input.key = (int)key->code.codepoint;
    for (size_t i = 0; key->type == TERMKEY_TYPE_KEYSYM && i < COUNT(symbols); i++)
        if (symbols[i][0] == key->code.sym) input.key = symbols[i][1];
    TermKeyMouseEvent event;
    int button;
    if (key->type == TERMKEY_TYPE_MOUSE &&
        termkey_interpret_mouse(termkey, key, &event, &button, &input.y, &input.x) ==
            TERMKEY_RES_KEY &&
        event == TERMKEY_MOUSE_PRESS && button == 1)
        return (Input){.kind = INPUT_CLICK, .y = input.y - 1, .x = input.x - 1};
    return input;
}

/* libtermkey has room for 16 parameters, and no key has more than three. */
static bool could_be_key(const char *bytes) {
    int parameters = 0;
    for (; *bytes; bytes++) parameters += *bytes == ';';
    return parameters < 3;
}

static void finish(Keyboard *keyboard) {
    const char *bytes = keyboard->bytes;
    Input input = {0};
    keyboard->bytes[keyboard->length] = '\0';
    keyboard->state = GROUND;
    if (strcmp(bytes, "\033[200~") == 0 || strcmp(bytes, "\033[201~") == 0)
        keyboard->pasting = bytes[4] == '0';
    else if (keyboard->length == 3 && bytes[1] == '[' && bytes[2] >= 'a' && bytes[2] <= 'd') {
        static const int rxvt_arrows[] = {KEY_CODE_UP, KEY_CODE_DOWN, KEY_CODE_RIGHT,
                                          KEY_CODE_LEFT};
        input = (Input){.key = rxvt_arrows[bytes[2] - 'a'], .shift = true};
    } else if (could_be_key(bytes)) {
        TermKeyKey key;
        termkey_push_bytes(keyboard->termkey, bytes, keyboard->length);
        /* A sequence is one key. If it falls apart into several, it was none. */
        for (int keys = 0; termkey_getkey_force(keyboard->termkey, &key) == TERMKEY_RES_KEY; keys++)
            input = keys ? (Input){0} : input_of(keyboard->termkey, &key);
    }
    enqueue(keyboard, input);
}

static bool sequence_is_whole(const Keyboard *keyboard) {
    const char *bytes = keyboard->bytes, last = bytes[keyboard->length - 1];
    if (bytes[1] == '[' && bytes[2] == 'M') return keyboard->length == 6; /* the old mouse report */
    if (bytes[1] == '[' && bytes[2] == '[') return keyboard->length == 4; /* Linux's F1 to F5 */
    if (last == '$') return !memchr(bytes, ';', keyboard->length);        /* rxvt's Shift-Home */
    return last >= '@';
}

static void keep(Keyboard *keyboard, uint8_t byte, State state) {
    if (keyboard->state == GROUND) keyboard->length = 0;
    keyboard->length = MIN(keyboard->length, sizeof keyboard->bytes - 2);
    keyboard->bytes[keyboard->length++] = (char)byte;
    keyboard->state = state;
}

/* Each of these has a different name in some terminal's description, so the byte decides. */
static int control_key(uint8_t byte) {
    switch (byte) {
    case 0x03: return KEY_CODE_INTERRUPT;
    case 0x08:
    case 0x7f: return KEY_CODE_BACKSPACE;
    case '\t': return KEY_CODE_TAB;
    case '\n':
    case '\r': return KEY_CODE_ENTER;
    case 0x0c: return KEY_CODE_REDRAW;
    case 0x1a: return KEY_CODE_SUSPEND;
    default: return 0;
    }
}

static void begin(Keyboard *keyboard, uint8_t byte) {
    keyboard->state = GROUND;
    if (byte == ESCAPE) keep(keyboard, byte, AFTER_ESCAPE);
    else if (byte >= 0xc2) keep(keyboard, byte, IN_CHARACTER);
    else if (byte < ' ' || byte >= 0x7f) enqueue(keyboard, (Input){.key = control_key(byte)});
    else {
        keep(keyboard, byte, GROUND);
        finish(keyboard);
    }
}

static void after_escape(Keyboard *keyboard, uint8_t byte) {
    const bool late = keyboard->state == AFTER_LONE_ESCAPE;
    const bool sequence = byte == '[' || byte == 'O',
               string = byte && strchr(late ? "]" : "]P_^X", byte);
    keyboard->rejoined = late && (sequence || string);
    if (sequence || string) keep(keyboard, byte, sequence ? IN_SEQUENCE : IN_STRING);
    else {
        if (!late) enqueue(keyboard, (Input){.key = KEY_CODE_ESCAPE});
        begin(keyboard, byte);
    }
}

static void take_byte(Keyboard *keyboard, uint8_t byte) {
    const uint8_t lead = (uint8_t)keyboard->bytes[0];
    switch (keyboard->state) {
    case AFTER_ESCAPE:
    case AFTER_LONE_ESCAPE: after_escape(keyboard, byte); return;
    case IN_SEQUENCE:
        if (byte < ' ') break;
        keep(keyboard, byte, IN_SEQUENCE);
        if (sequence_is_whole(keyboard)) finish(keyboard);
        return;
    case IN_STRING:
        if (byte == 0x03) break;
        if (byte == '\a' || (byte == '\\' && keyboard->bytes[keyboard->length - 1] == ESCAPE)) {
            keyboard->state = GROUND;
            enqueue(keyboard, (Input){0});
        } else keep(keyboard, byte, IN_STRING);
        return;
    case IN_CHARACTER:
        if ((byte & 0xc0) != 0x80) break;
        keep(keyboard, byte, IN_CHARACTER);
        if (keyboard->length == (lead >= 0xf0 ? 4U : lead >= 0xe0 ? 3U : 2U)) finish(keyboard);
        return;
    case GROUND: break;
    }
    begin(keyboard, byte);
}

int64_t keyboard_deadline(const Keyboard *keyboard) {
    return keyboard->state == AFTER_ESCAPE ? keyboard->last_byte + keyboard->wait : NEVER;
}

void keyboard_feed(Keyboard *keyboard, const char *bytes, size_t length, int64_t now) {
    if (!length && now >= keyboard_deadline(keyboard)) {
        enqueue(keyboard, (Input){.key = KEY_CODE_ESCAPE});
        keyboard->state = AFTER_LONE_ESCAPE;
    }
    if (!length) return;
    if (now - keyboard->last_byte > LATE_MS) {
        if (keyboard->state == AFTER_LONE_ESCAPE || keyboard->state == IN_STRING)
            keyboard->state = GROUND;
        keyboard->pasting = false;
    }
    keyboard->last_byte = now;
    for (size_t i = 0; i < length; i++) take_byte(keyboard, (uint8_t)bytes[i]);
}

size_t keyboard_room(const Keyboard *keyboard) {
    return keyboard->count + KEYBOARD_CHUNK + 2 < QUEUE ? KEYBOARD_CHUNK : 0;
}

bool keyboard_take(Keyboard *keyboard, Input *input) {
    if (!keyboard->count) return false;
    *input = keyboard->queue[keyboard->head];
    keyboard->head = (keyboard->head + 1) % QUEUE;
    keyboard->count--;
    return true;
}

void keyboard_put_back(Keyboard *keyboard, Input input) {
    keyboard->head = (keyboard->head + QUEUE - 1) % QUEUE;
    keyboard->queue[keyboard->head] = input;
    keyboard->count++;
}

bool keyboard_extract(Keyboard *keyboard, int key) {
    for (size_t i = 0; i < keyboard->count; i++) {
        Input *input = &keyboard->queue[(keyboard->head + i) % QUEUE];
        if (input->key != key || input->pasted) continue;
        input->key = 0;
        return true;
    }
    return false;
}
