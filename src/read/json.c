#include "json.h"

#include <stdlib.h>
#include <string.h>

enum { DEEPEST_NESTING = 32 };

bool json_stop(const Parser *parser, const char *cause) {
    unsigned line = 1;
    const char *line_start = parser->text;
    for (const char *c = parser->text; c < parser->at; c++) {
        line += *c == '\n';
        if (*c == '\n') line_start = c + 1;
    }
    return fail(parser->error, "line %u, column %td: %s", line, parser->at - line_start + 1,
                *parser->at ? cause : "the JSON is cut short");
}

char json_peek(Parser *parser) {
    parser->at += strspn(parser->at, " \t\r\n");
    return *parser->at;
}

bool json_accept(Parser *parser, char wanted) {
    if (json_peek(parser) != wanted) return false;
    parser->at++;
    return true;
}

bool json_expect(Parser *parser, char wanted) {
    char cause[24];
    return json_accept(parser, wanted) || json_stop(parser, PRINT(cause, "expected '%c'", wanted));
}

static bool skip_string(Parser *parser, const char **string, size_t *length) {
    if (!json_expect(parser, '"')) return false;
    *string = parser->at;
    while (*parser->at && *parser->at != '"')
        parser->at += *parser->at == '\\' && parser->at[1] ? 2 : 1;
    *length = (size_t)(parser->at - *string);
    return json_expect(parser, '"');
}

static bool string_is(const char *string, size_t length, const char *word) {
    return length == strlen(word) && memcmp(string, word, length) == 0;
}

bool json_number_at(Parser *parser, int *number) {
    json_peek(parser);
    const size_t digits = strspn(parser->at, "0123456789");
    if (digits < 1 || digits > 9 || (parser->at[digits] && strchr(".eE", parser->at[digits])))
        return json_stop(parser, "expected a whole number of up to nine digits");
    *number = 0;
    for (size_t i = 0; i < digits; i++) *number = *number * 10 + (*parser->at++ - '0');
    return true;
}

static bool skip_value(Parser *parser) {
    char closers[DEEPEST_NESTING];
    size_t depth = 0, length;
    const char *string;
    do {
        const char c = json_peek(parser);
        const size_t bare = strspn(parser->at, "+-.0123456789Eaeflnrstu");
        if (c == '"') {
            if (!skip_string(parser, &string, &length)) return false;
        } else if (bare) parser->at += bare;
        else {
            if ((c == '[' || c == '{') && depth < DEEPEST_NESTING)
                closers[depth++] = c == '[' ? ']' : '}';
            else if (depth && c == closers[depth - 1]) depth--;
            else if (!depth || (c != ',' && c != ':'))
                return json_stop(parser, "expected a JSON value");
            parser->at++;
        }
    } while (depth);
    return true;
}

static char unescape(const char **at) {
    static const char names[] = "bfnrt", meanings[] = "\b\f\n\r\t";
    const char name = *(*at)++, *named = strchr(names, name);
    char digits[5];
    if (name != 'u' || strspn(PRINT(digits, "%.4s", *at), "0123456789abcdefABCDEF") < 4)
        return (named ? meanings + (named - names) : &name)[0];
    *at += 4;
    const long character = strtol(digits, NULL, 16);
    return (char)(character && character < 0x80 ? character : '?');
}

bool json_string_at(Parser *parser, char **string) {
    const char *at;
    size_t length;
    if (!skip_string(parser, &at, &length) || !(*string = allocate(length + 1, 1, parser->error)))
        return false;
    char *to = *string;
    for (const char *const end = at + length; at < end; to++)
        if ((*to = *at++) == '\\') *to = unescape(&at);
    return true;
}

bool json_members(Parser *parser, const char *const *names, size_t count, const char **found) {
    if (!json_expect(parser, '{')) return false;
    do {
        const char *name;
        size_t length;
        if (!skip_string(parser, &name, &length) || !json_expect(parser, ':')) return false;
        json_peek(parser);
        for (size_t i = 0; i < count; i++) {
            if (!string_is(name, length, names[i])) continue;
            if (found[i]) return json_stop(parser, "this member is given twice");
            found[i] = parser->at;
        }
        if (!skip_value(parser)) return false;
    } while (json_accept(parser, ','));
    return json_expect(parser, '}');
}
