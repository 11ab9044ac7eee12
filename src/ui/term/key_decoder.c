/* libtermkey knows the standard sequences. It is not shown the terminal's description, for it
 * aborts on some and takes the head of a mouse report for all of it; those keys are in a table
 * here. */
#include "key_decoder.h"

#include <string.h>

static void add(KeyDecoder *names, const char *head, char last, int key, bool run) {
    KeyString *string = &names->strings[names->count++];
    *string = (KeyString){.key = key, .run = run};
    PRINT(string->bytes, "%s%c", head, last);
}

/* In application mode a key of the number pad sends its own character plus 64. */
static void add_number_pad(KeyDecoder *names, const char *head) {
    for (const char *c = "0123456789+-.\r"; *c; c++)
        add(names, head, (char)(*c + 64), *c == '\r' ? KEY_CODE_ENTER : *c, false);
}

static const char *hide_description(const char *name, const char *value, void *data) {
    (void)name;
    (void)value;
    (void)data;
    return NULL;
}

bool key_decoder_init(KeyDecoder *names, Error *error) {
    static const int rxvt_arrows[] = {KEY_CODE_UP, KEY_CODE_DOWN, KEY_CODE_RIGHT, KEY_CODE_LEFT};
    KeyString described[MAX_KEY_STRINGS];
    const size_t count = terminfo_keys(described);
    size_t used = 0;
    /* A description may call the number pad function keys, so those of no use come after it. */
    for (; used < count && described[used].key; used++) names->strings[used] = described[used];
    names->count = used;
    add_number_pad(names, "\033O");
    if (key_decoder_find(names, "\033A", 2)) add_number_pad(names, "\033?"); /* a VT52 */
    for (int i = 0; i < ARROWS; i++) {
        add(names, "\033[", (char)('a' + i), rxvt_arrows[i], true);
        add(names, "\033O", (char)('a' + i), rxvt_arrows[i], true);
    }
    /* The middle of the pad, without Num Lock. */
    add(names, "\033[", 'E', '5', false);
    add(names, "\033O", 'E', '5', false);
    add(names, "\033[", 'G', '5', false);
    for (; used < count; used++) names->strings[names->count++] = described[used];

    names->termkey = termkey_new_abstract("dumb", TERMKEY_FLAG_NOSTART | TERMKEY_FLAG_NOTERMIOS |
                                                      TERMKEY_FLAG_UTF8);
    if (names->termkey) termkey_hook_terminfo_getstr(names->termkey, hide_description, NULL);
    return (names->termkey && termkey_start(names->termkey)) || fail(error, "cannot read keys");
}

void key_decoder_free(KeyDecoder *names) {
    if (names->termkey) termkey_destroy(names->termkey);
}

const KeyString *key_decoder_find(const KeyDecoder *names, const char *bytes, size_t length) {
    for (const KeyString *string = names->strings; string < names->strings + names->count;
         string++) {
        size_t same = 0;
        /* terminfo writes a zero byte as 0x80. */
        while (same < length && string->bytes[same] &&
               string->bytes[same] == (bytes[same] ? bytes[same] : (char)0x80))
            same++;
        if (same == length) return string;
    }
    return NULL;
}

static Input input_of(TermKey *termkey, const TermKeyKey *key) {
    static const int symbols[][2] = {
        {TERMKEY_SYM_UP, KEY_CODE_UP},          {TERMKEY_SYM_RIGHT, KEY_CODE_RIGHT},
        {TERMKEY_SYM_DOWN, KEY_CODE_DOWN},      {TERMKEY_SYM_LEFT, KEY_CODE_LEFT},
        {TERMKEY_SYM_TAB, KEY_CODE_TAB},        {TERMKEY_SYM_DELETE, KEY_CODE_DELETE},
        {TERMKEY_SYM_HOME, KEY_CODE_HOME},      {TERMKEY_SYM_END, KEY_CODE_END},
        {TERMKEY_SYM_PAGEUP, KEY_CODE_PAGE_UP}, {TERMKEY_SYM_PAGEDOWN, KEY_CODE_PAGE_DOWN}};
    Input input = {.run = key->modifiers != 0};
    if (key->type == TERMKEY_TYPE_UNICODE && !key->modifiers) input.key = (int)key->code.codepoint;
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

/* libtermkey reads outside its tables for a sequence with odd parameters, so it gets only those of
 * the forms that our keys and clicks have. */
static bool could_be_key(const char *bytes, size_t length) {
    const char last = bytes[length - 1];
    if (*bytes != '\033' || (bytes[1] == '[' && bytes[2] == 'M')) return true;
    const bool mouse = bytes[1] == '[' && bytes[2] == '<';
    const char *at = bytes + 2 + mouse;
    int numbers = 0;
    for (size_t digits; (digits = strspn(at, "0123456789")) && digits <= 5; numbers++)
        at += digits + (at[digits] == ';' && at + digits + 2 < bytes + length);
    if (at != bytes + length - 1 || (bytes[1] == 'O' && numbers)) return false;
    return last == 'M' || last == 'm' ? numbers == 3
           : last == '~'              ? numbers == 1 || numbers == 2
                                      : strchr("ABCDFHZ", last) && numbers <= 2;
}

Input key_decoder_decode(KeyDecoder *names, const char *bytes, size_t length) {
    Input input = {0};
    TermKeyKey key;
    if (!could_be_key(bytes, length)) return input;
    termkey_push_bytes(names->termkey, bytes, length);
    /* A sequence is one key. If it falls apart into several, it was none. */
    for (int keys = 0; termkey_getkey_force(names->termkey, &key) == TERMKEY_RES_KEY; keys++)
        input = keys ? (Input){0} : input_of(names->termkey, &key);
    return input;
}
