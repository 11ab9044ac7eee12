/* Reading JSON in place, so that a large maze needs no second copy. */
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
/* A whole number from 0, however it is spelt. */
bool json_read_number(JsonParser *parser, int *number);
/* A string with its escapes undone. The caller frees it. */
bool json_read_string(JsonParser *parser, char **string);
/* Takes an escape in a string that has been checked. A zero or half a pair is
 * REPLACEMENT_CHARACTER. */
uint32_t json_unescape(JsonParser *parser);
/* Goes past an object, and notes where the value of each of these members starts. */
bool json_find_members(JsonParser *parser, const char *const *names, size_t count,
                       const char **found);

/* A parser for a value that json_find_members found. */
static inline JsonParser *json_seek(JsonParser *parser, const char *value) {
    parser->at = value;
    return parser;
}

#endif
