#include "line_buffer.h"

#include <string.h>

enum { ESCAPE = 0x1b, MAX_KEY_BYTES = 16 };

char *line_buffer_space(LineBuffer *buffer, size_t *space) {
    memmove(buffer->bytes, buffer->bytes + buffer->at, buffer->length -= buffer->at);
    buffer->at = 0;
    if (buffer->length > MAX_INPUT_LINE) {
        buffer->skipping = true;
        buffer->length = 0;
    }
    *space = sizeof buffer->bytes - 1 - buffer->length;
    return buffer->bytes + buffer->length;
}

static void take_line(LineBuffer *buffer, size_t length, LineInput *input) {
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    char *line = buffer->bytes + buffer->at;
    buffer->at = MIN(buffer->at + length + 1, buffer->length);
    for (size_t i = 0; i < length; i++)
        if (!line[i] || line[i] == '\t') line[i] = line[i] ? ' ' : '?';
    line[buffer->skipping ? 0 : length] = '\0';
    if (has_prefix(line, byte_order_mark)) line += strlen(byte_order_mark);
    *input = (LineInput){.kind = LINE_INPUT_LINE, .line = trim(line), .too_long = buffer->skipping};
    make_printable(input->line);
    buffer->skipping = false;
}

/* Returns the length of the sequence that an Escape starts; 0 if it may be unfinished. */
static size_t read_sequence(const char *bytes, size_t length, LineInput *input) {
    static const int arrows[] = {KEY_CODE_UP, KEY_CODE_DOWN, KEY_CODE_RIGHT, KEY_CODE_LEFT};
    if (length < 2) return 0;
    if (bytes[1] != '[' && bytes[1] != 'O') return 1;
    size_t end = 2;
    while (end < length && end < MAX_KEY_BYTES &&
           (bytes[end] == '[' || (bytes[end] >= ' ' && bytes[end] < '@')))
        end++;
    if (end == length) return 0;
    const bool function_key = end > 2 && bytes[end - 1] == '['; /* of the Linux console */
    const int arrow = (bytes[end] | 0x20) - 'a';
    input->key = arrow >= 0 && arrow < (int)COUNT(arrows) && !function_key ? arrows[arrow] : 0;
    input->run = end > 2 || bytes[end] >= 'a';
    return end + 1;
}

static bool take_key(LineBuffer *buffer, bool final, LineInput *input) {
    const char *bytes = buffer->bytes + buffer->at, *at = bytes;
    const size_t length = buffer->length - buffer->at;
    *input = (LineInput){.kind = LINE_INPUT_KEY, .key = (int)utf8_next(&at, bytes + length)};
    size_t used = (size_t)(at - bytes);
    if (input->key == ESCAPE) {
        input->key = KEY_CODE_ESCAPE;
        if (!(used = read_sequence(bytes, length, input)) && final) used = length;
    }
    if (input->key == '\n' || input->key == '\r') input->key = KEY_CODE_ENTER;
    if (input->key == '\t') input->key = KEY_CODE_TAB;
    if (input->key == '\b' || input->key == 0x7f) input->key = KEY_CODE_BACKSPACE;
    buffer->at += used;
    return used;
}

/* Movement keys that pile up are moves. Other letters that come together are a word, whose line
 * end may be a moment behind. */
static bool looks_like_a_word(const char *bytes, size_t length) {
    bool word = false;
    for (size_t i = 0; i < length; i++) {
        if (bytes[i] < ' ' || bytes[i] > '~' || bytes[i] == ':') return false;
        word |= !strchr("neswudNESW.zq", bytes[i]);
    }
    return word && length > 1;
}

bool line_buffer_take(LineBuffer *buffer, bool keys, bool final, LineInput *input) {
    const char *start = buffer->bytes + buffer->at;
    const size_t left = buffer->length - buffer->at;
    const char *end = memchr(start, '\n', left);
    const size_t length = end ? (size_t)(end - start) : left;
    if (keys && !final && looks_like_a_word(start, left)) return false;
    if (keys && (!end || !length || *start == ':' || memchr(start, ESCAPE, length)))
        return left && take_key(buffer, final, input);
    if (!end && !(final && (left || buffer->skipping))) return false;
    take_line(buffer, length, input);
    return true;
}
