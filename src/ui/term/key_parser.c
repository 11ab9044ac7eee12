/* Cuts the bytes from the terminal into whole sequences before libtermkey sees them. libtermkey
 * would break up a sequence that the network has split, a reply from the terminal, or a mouse
 * report. Pastes are marked here too.
 *
 * - A slow link can part an Escape from the rest of its sequence. The Escape is then queued as a
 *   key, and the sequence follows with `split_escape` set, so that a menu which the Escape
 *   opened can close again.
 * - Alt-] and the start of a reply are the same bytes. What follows them counts as typing,
 *   unless it begins as a known reply does or is terminated at once. */
#include "key_parser.h"

#include <string.h>

enum { ESCAPE = 0x1b };
/* How long to wait for the late rest of a sequence, or for the end of a paste. */
enum { LATE_MS = 2000 };

/* Queues an input, and returns to the ground state. */
static void emit(Keyboard *keyboard, Input input) {
    if (keyboard->alt && !is_arrow(input.key))
        keyboard_push(keyboard, (Input){.key = KEY_CODE_ESCAPE});
    input.run = is_arrow(input.key) && (input.run || keyboard->alt);
    input.split_escape = keyboard->split_escape;
    if (input.key || input.kind != INPUT_KEY || input.split_escape) keyboard_push(keyboard, input);
    keyboard->split_escape = keyboard->alt = false;
    keyboard->state = GROUND;
}

/* The pending bytes are complete: a paste's bracket, a report from the terminal, or a key. */
static void decode_pending(Keyboard *keyboard) {
    char *bytes = keyboard->bytes;

    Input input = {0};
    bytes[keyboard->length] = '\0';
    if (strcmp(bytes, "\033[200~") == 0 || strcmp(bytes, "\033[201~") == 0) {
        emit(keyboard, input);
        keyboard->pasting = bytes[4] == '0';
        return;
    }
    if (!replies_add(&keyboard->replies, bytes))
        input = key_decoder_decode(&keyboard->decoder, bytes, keyboard->length);
    emit(keyboard, input);
}

static bool sequence_is_whole(const Keyboard *keyboard) {
    const char *bytes = keyboard->bytes, last = bytes[keyboard->length - 1];
    if (bytes[1] == '[' && bytes[2] == 'M') return keyboard->length == 6; /* the old mouse report */
    if (bytes[1] == '[' && bytes[2] == '[') return keyboard->length == 4; /* Linux's F1 to F5 */
    if (last == '$') return !memchr(bytes, ';', keyboard->length);        /* rxvt's Shift-Home */
    return last >= '@';
}

static void add_pending(Keyboard *keyboard, uint8_t byte, ParserState state) {
    if (keyboard->state == GROUND) keyboard->length = 0;
    if (keyboard->length < 2) keyboard->began = keyboard->last_byte;
    keyboard->length = MIN(keyboard->length, MAX_PENDING - 1);
    keyboard->bytes[keyboard->length++] = (char)byte;
    keyboard->state = state;
}

/* The pending bytes are not one key after all. Queues the key `first` in place of those before
 * the index `rest`, and has the others parsed again. */
static void reparse(Keyboard *keyboard, int first, size_t rest) {
    while (keyboard->length > rest)
        keyboard->unread[keyboard->unread_count++] = keyboard->bytes[--keyboard->length];
    /* An Escape that came alone has been queued already. */
    const int key = keyboard->split_escape ? 0 : first;
    keyboard->split_escape = false;
    emit(keyboard, (Input){.key = key});
}

/* Terminfo entries disagree about the names of the control keys, so the byte decides. */
static int key_of_byte(uint8_t byte) {
    switch (byte) {
    case 0x03: return KEY_CODE_INTERRUPT;
    case 0x08:
    case 0x7f: return KEY_CODE_BACKSPACE;
    case '\t': return KEY_CODE_TAB;
    case '\n':
    case '\r': return KEY_CODE_ENTER;
    case 0x0c: return KEY_CODE_REDRAW;
    case 0x0e: return KEY_CODE_DECLINE;
    case 0x15: return KEY_CODE_ERASE_LINE;
    case 0x17: return KEY_CODE_ERASE_WORD;
    case 0x19: return KEY_CODE_ACCEPT;
    case 0x1a: return KEY_CODE_SUSPEND;
    default: return byte >= ' ' && byte < 0x7f ? byte : 0;
    }
}

static void abandon_terminfo_key(Keyboard *keyboard) {
    const uint8_t first = (uint8_t)*keyboard->bytes;
    reparse(keyboard, first == ESCAPE ? KEY_CODE_ESCAPE : key_of_byte(first), 1);
}

/* True if the byte continues one of the decoder's key strings, and has been consumed. */
static bool match_key_string(Keyboard *keyboard, uint8_t byte) {
    const bool late = keyboard->state == AFTER_LONE_ESCAPE;
    const size_t held = keyboard->state == GROUND ? 0 : keyboard->length;
    char *bytes = keyboard->bytes;
    bytes[held] = (char)byte;
    const KeyString *string = key_decoder_find(&keyboard->decoder, bytes, held + 1);
    /* Long after an Escape, a letter is more likely meant as itself. */
    if (!string || (late && !is_arrow(string->key))) return false;
    const bool whole = !string->bytes[held + 1],
               standard = *bytes == ESCAPE && (!held || bytes[1] == '[' || bytes[1] == 'O');
    if (standard && !whole) return false;
    keyboard->split_escape |= late;
    if (whole) emit(keyboard, (Input){.key = string->key, .run = string->run});
    else add_pending(keyboard, byte, IN_TERMINFO_KEY);
    return true;
}

static void begin(Keyboard *keyboard, uint8_t byte) {
    keyboard->state = GROUND;
    if (match_key_string(keyboard, byte)) return;
    if (byte == ESCAPE) add_pending(keyboard, byte, AFTER_ESCAPE);
    else if (byte >= 0xc2) add_pending(keyboard, byte, IN_CHARACTER);
    else emit(keyboard, (Input){.key = byte < 0x80 ? key_of_byte(byte) : REPLACEMENT_CHARACTER});
}

static void after_escape(Keyboard *keyboard, uint8_t byte) {
    const bool late = keyboard->state == AFTER_LONE_ESCAPE;
    const bool sequence = byte == '[' || byte == 'O',
               string = byte && strchr(late ? "]_" : "]P_^X", byte);
    if (match_key_string(keyboard, byte)) return;
    if (sequence || string) {
        keyboard->split_escape = late;
        keyboard->string_deadline = keyboard->last_byte + LATE_MS;
        add_pending(keyboard, byte, sequence ? IN_SEQUENCE : IN_STRING);
    } else if (byte == ESCAPE && !late) {
        if (keyboard->alt) keyboard_push(keyboard, (Input){.key = KEY_CODE_ESCAPE});
        keyboard->alt = true;
    } else {
        if (!late) emit(keyboard, (Input){.key = KEY_CODE_ESCAPE});
        begin(keyboard, byte);
    }
}

typedef enum { NO_REPLY, MAYBE_REPLY, REPLY } ReplyMatch;

/* Compares the bytes after the Escape with the beginnings of the known replies. '#' stands for a
 * digit. */
static ReplyMatch match_reply(const char *bytes, size_t length) {
    static const char *const prefixes[] = {"]#;", "]##;", "]###;", "P>|",
                                           "P!|", "P#$r", "P#+r",  "_Gi="};
    ReplyMatch best = NO_REPLY;
    for (size_t i = 0; i < COUNT(prefixes); i++) {
        size_t same = 0;
        while (same < length && prefixes[i][same] &&
               (prefixes[i][same] == '#' ? bytes[same] >= '0' && bytes[same] <= '9'
                                         : bytes[same] == prefixes[i][same]))
            same++;
        best = MAX(best, !prefixes[i][same] ? REPLY : same == length ? MAYBE_REPLY : NO_REPLY);
    }
    return best;
}

static bool ends_string(uint8_t byte, bool escaped) {
    return byte == '\a' || (escaped && byte == '\\');
}

/* A string that does not begin as a reply must end at once, or its bytes were keys. */
static void in_string(Keyboard *keyboard, uint8_t byte) {
    const bool escaped = keyboard->bytes[keyboard->length - 1] == ESCAPE;
    add_pending(keyboard, byte, IN_STRING);
    if (ends_string(byte, escaped)) emit(keyboard, (Input){0});
    else if (escaped || keyboard->length == MAX_PENDING - 1) reparse(keyboard, 0, 2);
    else {
        const ReplyMatch so_far = match_reply(keyboard->bytes + 1, keyboard->length - 1);
        if (so_far == REPLY) keyboard->state = IN_REPLY;
        keyboard->string_deadline =
            MIN(keyboard->string_deadline,
                keyboard->last_byte + (so_far ? LATE_MS / 4 : keyboard->escape_wait_ms));
    }
}

static void in_reply(Keyboard *keyboard, uint8_t byte) {
    const bool escaped = keyboard->bytes[keyboard->length - 1] == ESCAPE;
    /* A reply can be of any length, and only its start and its latest bytes are needed. */
    if (keyboard->length == MAX_PENDING - 1) {
        keyboard->length--;
        keyboard->bytes[keyboard->length - 1] = keyboard->bytes[keyboard->length];
    }
    add_pending(keyboard, byte, IN_REPLY);
    if (ends_string(byte, escaped)) {
        keyboard->bytes[keyboard->length] = '\0';
        replies_add(&keyboard->replies, keyboard->bytes);
        emit(keyboard, (Input){0});
    } else if (escaped || byte == 0x03) {
        /* A key has cut the reply short. */
        reparse(keyboard, 0, keyboard->length - 1 - escaped);
    }
}

static void parse_byte(Keyboard *keyboard, uint8_t byte) {
    const uint8_t lead = (uint8_t)keyboard->bytes[0];
    switch (keyboard->state) {
    case AFTER_ESCAPE:
    case AFTER_LONE_ESCAPE: after_escape(keyboard, byte); return;
    case IN_SEQUENCE:
        if (match_key_string(keyboard, byte)) return;
        if (byte < ' ') break;
        add_pending(keyboard, byte, IN_SEQUENCE);
        if (sequence_is_whole(keyboard)) decode_pending(keyboard);
        return;
    case IN_TERMINFO_KEY:
        if (match_key_string(keyboard, byte)) return;
        add_pending(keyboard, byte, IN_TERMINFO_KEY);
        abandon_terminfo_key(keyboard);
        return;
    case IN_STRING: in_string(keyboard, byte); return;
    case IN_REPLY: in_reply(keyboard, byte); return;
    case IN_CHARACTER:
        if ((byte & 0xc0) != 0x80) {
            emit(keyboard, (Input){.key = REPLACEMENT_CHARACTER});
            break;
        }
        add_pending(keyboard, byte, IN_CHARACTER);
        if (keyboard->length == (lead >= 0xf0 ? 4U : lead >= 0xe0 ? 3U : 2U))
            decode_pending(keyboard);
        return;
    case GROUND: break;
    }
    begin(keyboard, byte);
}

static void parse_unread(Keyboard *keyboard) {
    while (keyboard->unread_count)
        parse_byte(keyboard, (uint8_t)keyboard->unread[--keyboard->unread_count]);
}

int64_t keyboard_deadline(const Keyboard *keyboard) {
    if (keyboard->state == IN_STRING) return keyboard->string_deadline;
    if (keyboard->state == AFTER_ESCAPE && keyboard->last_byte < keyboard->replies_until)
        return keyboard->last_byte + LATE_MS / 4;
    return keyboard->state == AFTER_ESCAPE || keyboard->state == IN_TERMINFO_KEY
               ? keyboard->last_byte + keyboard->escape_wait_ms
               : NEVER;
}

static void stop_waiting(Keyboard *keyboard) {
    if (keyboard->state == AFTER_ESCAPE) {
        emit(keyboard, (Input){.key = KEY_CODE_ESCAPE});
        keyboard->state = AFTER_LONE_ESCAPE;
    } else if (keyboard->state == IN_STRING) reparse(keyboard, 0, 2);
    else abandon_terminfo_key(keyboard);
    parse_unread(keyboard);
}

void keyboard_feed(Keyboard *keyboard, const char *bytes, size_t length, int64_t now) {
    /* New bytes may be the rest of a sequence that was merely read late, so they override the
     * deadline. Not in a string, though, which a key held down would keep open for ever. */
    if ((!length || keyboard->state == IN_STRING) && now >= keyboard_deadline(keyboard))
        stop_waiting(keyboard);
    if (!length) return;
    const ParserState state = keyboard->state;
    const bool silent = now - keyboard->last_byte > LATE_MS;
    if ((silent && (state == AFTER_LONE_ESCAPE || state == IN_REPLY)) ||
        (state == IN_SEQUENCE && now - keyboard->began > LATE_MS)) {
        keyboard->split_escape = false;
        emit(keyboard, (Input){0});
    }
    keyboard->pasting &= !silent;
    keyboard->last_byte = now;
    for (size_t i = 0; i < length; i++) {
        parse_byte(keyboard, (uint8_t)bytes[i]);
        parse_unread(keyboard);
    }
}
