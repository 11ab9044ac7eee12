/* Cuts the bytes from the terminal into keys. The framing here copes with what libtermkey does not:
 * sequences split by the network, pastes, and the terminal's own replies. */
#include "key_parser.h"

#include <stdlib.h>
#include <string.h>

enum { ESCAPE = 0x1b };
/* How long a late tail or a paste's end is awaited. */
enum { LATE_MS = 2000 };

static void finish_with(Keyboard *keyboard, Input input) {
    if (keyboard->alt && !is_arrow(input.key))
        keyboard_push(keyboard, (Input){.key = KEY_CODE_ESCAPE});
    input.run = is_arrow(input.key) && (input.run || keyboard->alt);
    input.split_escape = keyboard->rejoined;
    if (input.key || input.kind == INPUT_CLICK || input.split_escape)
        keyboard_push(keyboard, input);
    keyboard->rejoined = keyboard->alt = false;
    keyboard->state = GROUND;
}

static void finish(Keyboard *keyboard) {
    char *bytes = keyboard->bytes;
    const char *semicolon = memchr(bytes, ';', keyboard->length);
    Input input = {0};
    bytes[keyboard->length] = '\0';
    if (strcmp(bytes, "\033[200~") == 0 || strcmp(bytes, "\033[201~") == 0) {
        finish_with(keyboard, input);
        keyboard->pasting = bytes[4] == '0';
        return;
    }
    if (*bytes == ESCAPE && semicolon && bytes[keyboard->length - 1] == 'R') {
        keyboard->reported_column = (int)(strtol(semicolon + 1, NULL, 10) & INT16_MAX);
        keyboard->reports++;
    } else if (has_prefix(bytes, "\033[>") && bytes[keyboard->length - 1] == 'c')
        keyboard->reported_model = (int)(strtol(bytes + 3, NULL, 10) & INT16_MAX);
    else input = key_decoder_decode(&keyboard->names, bytes, keyboard->length);
    finish_with(keyboard, input);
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
    if (keyboard->length < 2) keyboard->began = keyboard->last_byte;
    keyboard->length = MIN(keyboard->length, HELD - 1);
    keyboard->bytes[keyboard->length++] = (char)byte;
    keyboard->state = state;
}

/* What was held is no one key after all. Its start is `first`, and the rest is read again. */
static void take_apart(Keyboard *keyboard, int first, size_t rest) {
    while (keyboard->length > rest)
        keyboard->unread[keyboard->unread_count++] = keyboard->bytes[--keyboard->length];
    /* An Escape that came alone has been a key already. */
    const int key = keyboard->rejoined ? 0 : first;
    keyboard->rejoined = false;
    finish_with(keyboard, (Input){.key = key});
}

/* Each control key has a different name in some terminal's description, so the byte decides. */
static int key_of_byte(uint8_t byte) {
    switch (byte) {
    case 0x03: return KEY_CODE_INTERRUPT;
    case 0x08:
    case 0x7f: return KEY_CODE_BACKSPACE;
    case '\t': return KEY_CODE_TAB;
    case '\n':
    case '\r': return KEY_CODE_ENTER;
    case 0x0c: return KEY_CODE_REDRAW;
    case 0x1a: return KEY_CODE_SUSPEND;
    default: return byte >= ' ' && byte < 0x7f ? byte : 0;
    }
}

static void give_up_described_key(Keyboard *keyboard) {
    const uint8_t first = (uint8_t)*keyboard->bytes;
    take_apart(keyboard, first == ESCAPE ? KEY_CODE_ESCAPE : key_of_byte(first), 1);
}

/* True if the byte belongs to one of the key strings, and has been dealt with. */
static bool follow_key_string(Keyboard *keyboard, uint8_t byte) {
    const bool late = keyboard->state == AFTER_LONE_ESCAPE;
    const size_t held = keyboard->state == GROUND ? 0 : keyboard->length;
    char *bytes = keyboard->bytes;
    bytes[held] = (char)byte;
    const KeyString *string = key_decoder_find(&keyboard->names, bytes, held + 1);
    /* Long after an Escape, a letter is more likely meant as itself. */
    if (!string || (late && !is_arrow(string->key))) return false;
    const bool whole = !string->bytes[held + 1],
               standard = *bytes == ESCAPE && (!held || bytes[1] == '[' || bytes[1] == 'O');
    if (standard && !whole) return false;
    keyboard->rejoined |= late;
    if (whole) finish_with(keyboard, (Input){.key = string->key, .run = string->run});
    else keep(keyboard, byte, IN_DESCRIBED_KEY);
    return true;
}

static void begin(Keyboard *keyboard, uint8_t byte) {
    keyboard->state = GROUND;
    if (follow_key_string(keyboard, byte)) return;
    if (byte == ESCAPE) keep(keyboard, byte, AFTER_ESCAPE);
    else if (byte >= 0xc2) keep(keyboard, byte, IN_CHARACTER);
    else
        finish_with(keyboard,
                    (Input){.key = byte < 0x80 ? key_of_byte(byte) : REPLACEMENT_CHARACTER});
}

static void after_escape(Keyboard *keyboard, uint8_t byte) {
    const bool late = keyboard->state == AFTER_LONE_ESCAPE;
    const bool sequence = byte == '[' || byte == 'O',
               string = byte && strchr(late ? "]" : "]P_^X", byte);
    if (follow_key_string(keyboard, byte)) return;
    if (sequence || string) {
        keyboard->rejoined = late;
        keyboard->string_deadline = keyboard->last_byte + LATE_MS;
        keep(keyboard, byte, sequence ? IN_SEQUENCE : IN_STRING);
    } else if (byte == ESCAPE && !late) {
        if (keyboard->alt) keyboard_push(keyboard, (Input){.key = KEY_CODE_ESCAPE});
        keyboard->alt = true;
    } else {
        if (!late) finish_with(keyboard, (Input){.key = KEY_CODE_ESCAPE});
        begin(keyboard, byte);
    }
}

typedef enum { NO_REPLY, MAYBE_REPLY, REPLY } Likeness;

/* By how the replies that terminals send begin, after the Escape. '#' stands for a digit. */
static Likeness likeness(const char *bytes, size_t length) {
    static const char *const heads[] = {"]#;", "]##;", "]###;", "P>|", "P!|", "P#$r", "P#+r"};
    Likeness best = NO_REPLY;
    for (size_t i = 0; i < COUNT(heads); i++) {
        size_t same = 0;
        while (same < length && heads[i][same] &&
               (heads[i][same] == '#' ? bytes[same] >= '0' && bytes[same] <= '9'
                                      : bytes[same] == heads[i][same]))
            same++;
        best = MAX(best, !heads[i][same] ? REPLY : same == length ? MAYBE_REPLY : NO_REPLY);
    }
    return best;
}

static bool ends_string(uint8_t byte, bool escaped) {
    return byte == '\a' || (escaped && byte == '\\');
}

/* A string that does not begin as a reply must end at once, or its bytes were keys. */
static void in_string(Keyboard *keyboard, uint8_t byte) {
    const bool escaped = keyboard->bytes[keyboard->length - 1] == ESCAPE;
    keep(keyboard, byte, IN_STRING);
    if (ends_string(byte, escaped)) finish_with(keyboard, (Input){0});
    else if (escaped || keyboard->length == HELD - 1) take_apart(keyboard, 0, 2);
    else {
        const Likeness so_far = likeness(keyboard->bytes + 1, keyboard->length - 1);
        if (so_far == REPLY) keyboard->state = IN_REPLY;
        keyboard->string_deadline =
            MIN(keyboard->string_deadline,
                keyboard->last_byte + (so_far ? LATE_MS / 4 : keyboard->wait));
    }
}

static void in_reply(Keyboard *keyboard, uint8_t byte) {
    const bool escaped = keyboard->bytes[keyboard->length - 1] == ESCAPE;
    /* Of a reply only the last byte matters. */
    keyboard->bytes[2] = keyboard->bytes[keyboard->length - 1];
    keyboard->length = 3;
    keep(keyboard, byte, IN_REPLY);
    if (ends_string(byte, escaped)) finish_with(keyboard, (Input){0});
    else if (escaped || byte == 0x03) {
        /* A key has cut the reply short. */
        take_apart(keyboard, 0, keyboard->length - 1 - escaped);
    }
}

static void take_byte(Keyboard *keyboard, uint8_t byte) {
    const uint8_t lead = (uint8_t)keyboard->bytes[0];
    switch (keyboard->state) {
    case AFTER_ESCAPE:
    case AFTER_LONE_ESCAPE: after_escape(keyboard, byte); return;
    case IN_SEQUENCE:
        if (follow_key_string(keyboard, byte)) return;
        if (byte < ' ') break;
        keep(keyboard, byte, IN_SEQUENCE);
        if (sequence_is_whole(keyboard)) finish(keyboard);
        return;
    case IN_DESCRIBED_KEY:
        if (follow_key_string(keyboard, byte)) return;
        keep(keyboard, byte, IN_DESCRIBED_KEY);
        give_up_described_key(keyboard);
        return;
    case IN_STRING: in_string(keyboard, byte); return;
    case IN_REPLY: in_reply(keyboard, byte); return;
    case IN_CHARACTER:
        if ((byte & 0xc0) != 0x80) {
            finish_with(keyboard, (Input){.key = REPLACEMENT_CHARACTER});
            break;
        }
        keep(keyboard, byte, IN_CHARACTER);
        if (keyboard->length == (lead >= 0xf0 ? 4U : lead >= 0xe0 ? 3U : 2U)) finish(keyboard);
        return;
    case GROUND: break;
    }
    begin(keyboard, byte);
}

static void take_unread(Keyboard *keyboard) {
    while (keyboard->unread_count)
        take_byte(keyboard, (uint8_t)keyboard->unread[--keyboard->unread_count]);
}

int64_t keyboard_deadline(const Keyboard *keyboard) {
    if (keyboard->state == IN_STRING) return keyboard->string_deadline;
    return keyboard->state == AFTER_ESCAPE || keyboard->state == IN_DESCRIBED_KEY
               ? keyboard->last_byte + keyboard->wait
               : NEVER;
}

static void stop_waiting(Keyboard *keyboard) {
    if (keyboard->state == AFTER_ESCAPE) {
        finish_with(keyboard, (Input){.key = KEY_CODE_ESCAPE});
        keyboard->state = AFTER_LONE_ESCAPE;
    } else if (keyboard->state == IN_STRING) take_apart(keyboard, 0, 2);
    else give_up_described_key(keyboard);
    take_unread(keyboard);
}

void keyboard_feed(Keyboard *keyboard, const char *bytes, size_t length, int64_t now) {
    /* Bytes that have come may be a tail that was read late, but a held key must not keep a string
     * open. */
    if ((!length || keyboard->state == IN_STRING) && now >= keyboard_deadline(keyboard))
        stop_waiting(keyboard);
    if (!length) return;
    const State state = keyboard->state;
    const bool silent = now - keyboard->last_byte > LATE_MS;
    if ((silent && (state == AFTER_LONE_ESCAPE || state == IN_REPLY)) ||
        (state == IN_SEQUENCE && now - keyboard->began > LATE_MS)) {
        keyboard->rejoined = false;
        finish_with(keyboard, (Input){0});
    }
    keyboard->pasting &= !silent;
    keyboard->last_byte = now;
    for (size_t i = 0; i < length; i++) {
        take_byte(keyboard, (uint8_t)bytes[i]);
        take_unread(keyboard);
    }
}
