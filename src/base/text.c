/* The growable Text, and formatting into fixed buffers. */
#include <mazeplay/base.h>

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Lengthens the text and returns where the new bytes go. */
static char *extend(Text *text, size_t length) {
    Error ignored;
    char *bytes = text->failed ? NULL
                               : reserve(text->bytes, &text->capacity, text->length + length + 1, 1,
                                         &ignored);
    if (!bytes) {
        text->failed = true;
        return NULL;
    }
    text->bytes = bytes;
    text->length += length;
    bytes[text->length] = '\0';
    return bytes + text->length - length;
}

void text_append(Text *text, const char *bytes, size_t length) {
    char *end = extend(text, length);
    if (end && length) memcpy(end, bytes, length);
}

void text_add(Text *text, const char *string) {
    text_append(text, string, strlen(string));
}

void text_addv(Text *text, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    const int length = vsnprintf(NULL, 0, format, arguments);
    char *end = length < 0 ? NULL : extend(text, (size_t)length);
    if (!end || vsnprintf(end, (size_t)length + 1, format, again) < 0) text->failed = true;
    va_end(again);
}

void text_addf(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_addv(text, format, arguments);
    va_end(arguments);
}

const char *text_string(const Text *text) {
    return text->bytes ? text->bytes : "";
}

bool text_has_prefix(const Text *text, const Text *start) {
    return strncmp(text_string(text), text_string(start), start->length) == 0;
}

bool text_ok(const Text *text, Error *error) {
    return !text->failed || fail(error, "out of memory");
}

void text_free(Text *text) {
    free(text->bytes);
    *text = (Text){0};
}

char *print_to(char *buffer, size_t size, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (vsnprintf(buffer, size, format, arguments) < 0) buffer[0] = '\0';
    va_end(arguments);
    return buffer;
}

char *print_more(char *buffer, size_t size, const char *format, ...) {
    const size_t used = strlen(buffer);
    va_list arguments;
    va_start(arguments, format);
    if (vsnprintf(buffer + used, size - used, format, arguments) < 0) buffer[used] = '\0';
    va_end(arguments);
    return buffer;
}

void text_add_base64(Text *text, const void *bytes, size_t length) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    char block[1024];
    for (const uint8_t *at = bytes; length;) {
        size_t used = 0;
        for (size_t taken; length && used < sizeof block; at += taken, length -= taken) {
            taken = MIN(length, 3);
            const unsigned group = (unsigned)at[0] << 16 | (taken > 1 ? (unsigned)at[1] << 8 : 0) |
                                   (taken > 2 ? at[2] : 0U);
            block[used++] = digits[group >> 18];
            block[used++] = digits[group >> 12 & 63];
            block[used++] = (char)(taken > 1 ? digits[group >> 6 & 63] : '=');
            block[used++] = (char)(taken > 2 ? digits[group & 63] : '=');
        }
        text_append(text, block, used);
    }
}
