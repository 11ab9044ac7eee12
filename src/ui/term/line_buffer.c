#include "line_buffer.h"

#include <string.h>

enum { ESCAPE = 0x1b, LONGEST_KEY = 16 };

char *line_buffer_space(LineBuffer *typing, size_t *room) {
    memmove(typing->bytes, typing->bytes + typing->at, typing->length -= typing->at);
    typing->at = 0;
    if (typing->length > MAX_INPUT_LINE) {
        typing->skipping = true;
        typing->length = 0;
    }
    *room = sizeof typing->bytes - 1 - typing->length;
    return typing->bytes + typing->length;
}

static void take_line(LineBuffer *typing, size_t length, LineInput *typed) {
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    char *line = typing->bytes + typing->at;
    typing->at = MIN(typing->at + length + 1, typing->length);
    for (size_t i = 0; i < length; i++)
        if (!line[i] || line[i] == '\t') line[i] = line[i] ? ' ' : '?';
    line[typing->skipping ? 0 : length] = '\0';
    if (has_prefix(line, byte_order_mark)) line += strlen(byte_order_mark);
    *typed = (LineInput){.kind = LINE_INPUT_LINE, .line = trim(line), .too_long = typing->skipping};
    make_printable(typed->line);
    typing->skipping = false;
}

/* How long the sequence is that an Escape starts; 0 if it may be unfinished. */
static size_t read_sequence(const char *bytes, size_t length, LineInput *typed) {
    static const int arrows[] = {KEY_CODE_UP, KEY_CODE_DOWN, KEY_CODE_RIGHT, KEY_CODE_LEFT};
    if (length < 2) return 0;
    if (bytes[1] != '[' && bytes[1] != 'O') return 1;
    size_t end = 2;
    while (end < length && end < LONGEST_KEY &&
           (bytes[end] == '[' || (bytes[end] >= ' ' && bytes[end] < '@')))
        end++;
    if (end == length) return 0;
    const bool function_key = end > 2 && bytes[end - 1] == '['; /* of the Linux console */
    const int arrow = (bytes[end] | 0x20) - 'a';
    typed->key = arrow >= 0 && arrow < (int)COUNT(arrows) && !function_key ? arrows[arrow] : 0;
    typed->run = end > 2 || bytes[end] >= 'a';
    return end + 1;
}

static bool take_key(LineBuffer *typing, bool final, LineInput *typed) {
    const char *bytes = typing->bytes + typing->at, *at = bytes;
    const size_t length = typing->length - typing->at;
    *typed = (LineInput){.kind = LINE_INPUT_KEY, .key = (int)utf8_next(&at, bytes + length)};
    size_t used = (size_t)(at - bytes);
    if (typed->key == ESCAPE) {
        typed->key = KEY_CODE_ESCAPE;
        if (!(used = read_sequence(bytes, length, typed)) && final) used = length;
    }
    if (typed->key == '\n' || typed->key == '\r') typed->key = KEY_CODE_ENTER;
    if (typed->key == '\t') typed->key = KEY_CODE_TAB;
    if (typed->key == '\b' || typed->key == 0x7f) typed->key = KEY_CODE_BACKSPACE;
    typing->at += used;
    return used;
}

/* Keys that pile up are moves. Other letters that come together are a word, whose line end may be a
 * moment behind. */
static bool looks_like_a_word(const char *bytes, size_t length) {
    bool word = false;
    for (size_t i = 0; i < length; i++) {
        if (bytes[i] < ' ' || bytes[i] > '~' || bytes[i] == ':') return false;
        word |= !strchr("neswudNESW.zq", bytes[i]);
    }
    return word && length > 1;
}

bool line_buffer_take(LineBuffer *typing, bool keys, bool final, LineInput *typed) {
    const char *start = typing->bytes + typing->at;
    const size_t left = typing->length - typing->at;
    const char *end = memchr(start, '\n', left);
    const size_t length = end ? (size_t)(end - start) : left;
    if (keys && !final && looks_like_a_word(start, left)) return false;
    if (keys && (!end || !length || *start == ':' || memchr(start, ESCAPE, length)))
        return left && take_key(typing, final, typed);
    if (!end && !(final && (left || typing->skipping))) return false;
    take_line(typing, length, typed);
    return true;
}
