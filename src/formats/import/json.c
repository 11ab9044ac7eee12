/* JSON as RFC 8259 defines it. json_find_members validates the whole object, so code that reads the
 * values afterwards may assume valid syntax. */
#include "json.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_NESTING = 512 };
static const char DIGITS[] = "0123456789", ESCAPES[] = "\"\\/bfnrt";

bool json_fail(const JsonParser *parser, const char *cause) {
    unsigned line = 1;
    const char *line_start = parser->text;
    for (const char *c = parser->text; c < parser->at; c++) {
        line += *c == '\n';
        if (*c == '\n') line_start = c + 1;
    }
    return fail(parser->error, "line %u, column %td: %s", line, parser->at - line_start + 1,
                *parser->at ? cause : "the JSON is cut short");
}

char json_peek(JsonParser *parser) {
    parser->at += strspn(parser->at, " \t\r\n");
    return *parser->at;
}

bool json_accept(JsonParser *parser, char wanted) {
    if (json_peek(parser) != wanted) return false;
    parser->at++;
    return true;
}

bool json_expect(JsonParser *parser, char wanted) {
    char cause[24];
    return json_accept(parser, wanted) || json_fail(parser, PRINT(cause, "expected '%c'", wanted));
}

/* The value of a "\uXXXX" escape, or -1 for anything else. */
static long escaped_code_unit(const char *at) {
    char digits[5];
    return at[0] == '\\' && at[1] == 'u' &&
                   strspn(PRINT(digits, "%.4s", at + 2), "0123456789abcdefABCDEF") == 4
               ? strtol(digits, NULL, 16)
               : -1;
}

static bool skip_string(JsonParser *parser) {
    if (!json_expect(parser, '"')) return false;
    for (;; parser->at += 2) {
        const char *at = parser->at;
        while ((uint8_t)*at >= ' ' && *at != '"' && *at != '\\') at++;
        parser->at = at;
        if (*at == '"') return json_accept(parser, '"');
        if (*at != '\\')
            return json_fail(parser, "this string has no end, or holds a control character");
        if (!at[1] || (!strchr(ESCAPES, at[1]) && escaped_code_unit(at) < 0))
            return json_fail(parser, "JSON has no such escape");
    }
}

uint32_t json_unescape(JsonParser *parser) {
    const long unit = escaped_code_unit(parser->at);
    parser->at += unit < 0 ? 2 : 6;
    if (unit < 0) return (uint8_t) "\"\\/\b\f\n\r\t"[strchr(ESCAPES, parser->at[-1]) - ESCAPES];
    const long low = escaped_code_unit(parser->at);
    if (unit >= 0xd800 && unit < 0xdc00 && low >= 0xdc00 && low < 0xe000) {
        parser->at += 6;
        return (uint32_t)(0x10000 + ((unit & 0x3ff) << 10 | (low & 0x3ff)));
    }
    return !unit || (unit >= 0xd800 && unit < 0xe000) ? REPLACEMENT_CHARACTER : (uint32_t)unit;
}

static bool string_is(JsonParser string, const char *word) {
    for (string.at++; *string.at != '"'; word++)
        if ((*string.at == '\\' ? json_unescape(&string) : (uint8_t)*string.at++) != (uint8_t)*word)
            return false;
    return !*word;
}

bool json_read_string(JsonParser *parser, char **string) {
    json_peek(parser);
    JsonParser inside = *parser;
    if (!skip_string(parser) ||
        !(*string = allocate((size_t)(parser->at - inside.at), 1, parser->error)))
        return false;
    char *to = *string;
    for (inside.at++; *inside.at != '"';)
        if (*inside.at == '\\') to += utf8_put(json_unescape(&inside), to);
        else *to++ = *inside.at++;
    return true;
}

static bool skip_digits(JsonParser *parser) {
    const size_t count = strspn(parser->at, DIGITS);
    parser->at += count;
    return count || json_fail(parser, "expected a digit");
}

static bool skip_one_of(JsonParser *parser, const char *set) {
    const bool found = *parser->at && strchr(set, *parser->at);
    parser->at += found;
    return found;
}

static bool skip_number(JsonParser *parser) {
    skip_one_of(parser, "-");
    if (!skip_one_of(parser, "0") && !skip_digits(parser)) return false;
    if (skip_one_of(parser, ".") && !skip_digits(parser)) return false;
    if (!skip_one_of(parser, "eE")) return true;
    skip_one_of(parser, "+-");
    return skip_digits(parser);
}

/* Works digit by digit, because strtod depends on the locale and would round 3.0000000000000001 to
 * a whole number. */
bool json_read_number(JsonParser *parser, int *number) {
    enum { MAX_DIGITS = 9 };
    const bool negative = json_peek(parser) == '-';
    const char *digit = parser->at + negative, *const end = digit + strspn(digit, "0123456789.");
    const long exponent = (*end | 0x20) == 'e' ? strtol(end + 1, NULL, 10) : 0;
    int64_t place = (int64_t)strspn(digit, DIGITS) + MAX(-INT32_MAX, MIN(exponent, INT32_MAX));
    bool whole = digit < end;
    for (*number = 0; whole && digit < end; digit++) {
        if (*digit == '.') continue;
        int value = *digit - '0';
        whole = !value || (place > 0 && place <= MAX_DIGITS && !negative);
        place--;
        for (int64_t i = 0; whole && value && i < place; i++) value *= 10;
        *number += value;
    }
    return whole ? skip_number(parser)
                 : json_fail(parser, "expected a whole number of up to nine digits");
}

static bool skip_scalar(JsonParser *parser) {
    static const char *const words[] = {"true", "false", "null"};
    const char first = json_peek(parser);
    if (first == '"') return skip_string(parser);
    if (first == '-' || (first >= '0' && first <= '9')) return skip_number(parser);
    for (size_t i = 0; i < COUNT(words); i++) {
        if (!has_prefix(parser->at, words[i])) continue;
        parser->at += strlen(words[i]);
        return true;
    }
    return json_fail(parser, "expected a JSON value");
}

/* Uses a stack of closing brackets instead of recursion. */
static bool skip_value(JsonParser *parser) {
    char closers[MAX_NESTING];
    size_t depth = 0;
    do {
        if (depth && closers[depth - 1] == '}' &&
            !(skip_string(parser) && json_expect(parser, ':')))
            return false;
        const char closer = (char)(json_accept(parser, '[')   ? ']'
                                   : json_accept(parser, '{') ? '}'
                                                              : 0);
        if (!closer && !skip_scalar(parser)) return false;
        if (closer && !json_accept(parser, closer)) {
            if (depth == MAX_NESTING) return json_fail(parser, "this is nested too deeply");
            closers[depth++] = closer;
            continue;
        }
        while (depth && !json_accept(parser, ','))
            if (!json_expect(parser, closers[--depth])) return false;
    } while (depth);
    return true;
}

bool json_find_members(JsonParser *parser, const char *const *names, size_t count,
                       const char **found) {
    if (!json_expect(parser, '{')) return false;
    if (json_accept(parser, '}')) return true;
    do {
        json_peek(parser);
        const JsonParser name = *parser;
        if (!skip_string(parser) || !json_expect(parser, ':')) return false;
        json_peek(parser);
        for (size_t i = 0; i < count; i++) {
            if (!string_is(name, names[i])) continue;
            if (found[i]) return json_fail(parser, "this member is given twice");
            found[i] = parser->at;
        }
        if (!skip_value(parser)) return false;
    } while (json_accept(parser, ','));
    return json_expect(parser, '}');
}
