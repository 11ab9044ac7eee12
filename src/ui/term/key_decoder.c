/* libtermkey decodes the standard sequences. It is not shown the terminfo entry, because it
 * aborts on some entries and takes the start of a mouse report for all of it. The keys of the
 * entry are in a table here instead. */
#include "key_decoder.h"

#include <string.h>

static void add(KeyDecoder *decoder, const char *prefix, char last, int key, bool run) {
    KeyString *string = &decoder->strings[decoder->count++];
    *string = (KeyString){.key = key, .run = run};
    PRINT(string->bytes, "%s%c", prefix, last);
}

/* In application mode a key of the number pad sends its own character plus 64. */
static void add_number_pad(KeyDecoder *decoder, const char *prefix) {
    for (const char *c = "0123456789+-.\r"; *c; c++)
        add(decoder, prefix, (char)(*c + 64), *c == '\r' ? KEY_CODE_ENTER : *c, false);
}

static const char *hide_terminfo(const char *name, const char *value, void *data) {
    (void)name;
    (void)value;
    (void)data;
    return NULL;
}

bool key_decoder_init(KeyDecoder *decoder, Error *error) {
    static const int rxvt_arrows[] = {KEY_CODE_UP, KEY_CODE_DOWN, KEY_CODE_RIGHT, KEY_CODE_LEFT};
    KeyString described[MAX_KEY_STRINGS];
    const size_t count = terminfo_keys(described);
    size_t used = 0;
    /* An entry may describe the number pad as function keys. The first match wins, so the keys
     * that the game does not use go after the number pad. */
    for (; used < count && described[used].key; used++) decoder->strings[used] = described[used];
    decoder->count = used;
    add_number_pad(decoder, "\033O");
    if (key_decoder_find(decoder, "\033A", 2)) add_number_pad(decoder, "\033?"); /* a VT52 */
    for (int i = 0; i < ARROWS; i++) {
        add(decoder, "\033[", (char)('a' + i), rxvt_arrows[i], true);
        add(decoder, "\033O", (char)('a' + i), rxvt_arrows[i], true);
    }
    /* The middle of the pad, without Num Lock. */
    add(decoder, "\033[", 'E', '5', false);
    add(decoder, "\033O", 'E', '5', false);
    add(decoder, "\033[", 'G', '5', false);
    for (; used < count; used++) decoder->strings[decoder->count++] = described[used];

    decoder->termkey = termkey_new_abstract("dumb", TERMKEY_FLAG_NOSTART | TERMKEY_FLAG_NOTERMIOS |
                                                        TERMKEY_FLAG_UTF8);
    if (decoder->termkey) termkey_hook_terminfo_getstr(decoder->termkey, hide_terminfo, NULL);
    return (decoder->termkey && termkey_start(decoder->termkey)) ||
           fail(error, "cannot read keys: libtermkey failed to start");
}

void key_decoder_free(KeyDecoder *decoder) {
    if (decoder->termkey) termkey_destroy(decoder->termkey);
}

const KeyString *key_decoder_find(const KeyDecoder *decoder, const char *bytes, size_t length) {
    for (const KeyString *string = decoder->strings; string < decoder->strings + decoder->count;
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

/* The terminal does not say which button was released. */
static Input mouse_input(TermKey *termkey, const TermKeyKey *key) {
    enum { LEFT_BUTTON = 1, WHEEL_UP = 4, WHEEL_DOWN };
    TermKeyMouseEvent event;
    int button, row, column;
    if (termkey_interpret_mouse(termkey, key, &event, &button, &row, &column) != TERMKEY_RES_KEY)
        return (Input){0};
    const bool pressed = event == TERMKEY_MOUSE_PRESS;
    Input input = {.y = row - 1, .x = column - 1};
    if (event == TERMKEY_MOUSE_RELEASE) input.kind = INPUT_RELEASE;
    else if (button == LEFT_BUTTON) input.kind = pressed ? INPUT_CLICK : INPUT_DRAG;
    else if (pressed && button == WHEEL_UP) input.kind = INPUT_WHEEL_UP;
    else if (pressed && button == WHEEL_DOWN) input.kind = INPUT_WHEEL_DOWN;
    return input;
}

static Input to_input(TermKey *termkey, const TermKeyKey *key) {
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
    return key->type == TERMKEY_TYPE_MOUSE ? mouse_input(termkey, key) : input;
}

/* libtermkey reads outside its tables if a sequence has odd parameters, so it gets only the
 * forms that our keys and clicks have. */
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

Input key_decoder_decode(KeyDecoder *decoder, const char *bytes, size_t length) {
    Input input = {0};
    TermKeyKey key;
    if (!could_be_key(bytes, length)) return input;
    termkey_push_bytes(decoder->termkey, bytes, length);
    /* A sequence is one key. If it falls apart into several, it was not a key. */
    for (int keys = 0; termkey_getkey_force(decoder->termkey, &key) == TERMKEY_RES_KEY; keys++)
        input = keys ? (Input){0} : to_input(decoder->termkey, &key);
    return input;
}
