/* A JSON parser that works in place, so that a large maze needs no second copy. */
#ifndef FORMATS_IMPORT_JSON_H
#define FORMATS_IMPORT_JSON_H

#include <mazeplay/base.h>

typedef struct {
    const char *text, *at;
    Error *error;
} JsonParser;

/* Fails with the line and the column. */
bool json_fail(const JsonParser *parser, const char *cause);
/* These skip white space first. */
char json_peek(JsonParser *parser);
bool json_accept(JsonParser *parser, char wanted);
bool json_expect(JsonParser *parser, char wanted);
/* Reads a whole number from 0 up, in any notation, such as 3, 3.0 or 0.3e1. */
bool json_read_number(JsonParser *parser, int *number);
/* Reads and unescapes a string. The caller frees it. */
bool json_read_string(JsonParser *parser, char **string);
/* Reads one escape of a validated string. NUL or a lone surrogate gives REPLACEMENT_CHARACTER. */
uint32_t json_unescape(JsonParser *parser);
/* Validates and skips an object. Sets found[i] to the start of the value of the member names[i]. */
bool json_find_members(JsonParser *parser, const char *const *names, size_t count,
                       const char **found);

/* Moves the parser to a value that json_find_members found. */
static inline JsonParser *json_seek(JsonParser *parser, const char *value) {
    parser->at = value;
    return parser;
}

#endif
