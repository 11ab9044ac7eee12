/* Reading JSON in place, so that a large maze needs no second copy. */
#ifndef READ_JSON_H
#define READ_JSON_H

#include <mazeplay/base.h>

typedef struct {
    const char *text, *at;
    Error *error;
} Parser;

/* Fails with the line and the column. */
bool json_stop(const Parser *parser, const char *cause);
/* These skip white space first. */
char json_peek(Parser *parser);
bool json_accept(Parser *parser, char wanted);
bool json_expect(Parser *parser, char wanted);
/* A whole number from 0, however it is spelt. */
bool json_number_at(Parser *parser, int *number);
/* A string with its escapes undone. The caller frees it. */
bool json_string_at(Parser *parser, char **string);
/* Takes an escape in a string that has been checked. A zero or half a pair is BAD_CHARACTER. */
uint32_t json_unescape(Parser *parser);
/* Goes past an object, and notes where the value of each of these members starts. */
bool json_members(Parser *parser, const char *const *names, size_t count, const char **found);

/* A parser for a value that json_members found. */
static inline Parser *json_seek(Parser *parser, const char *value) {
    parser->at = value;
    return parser;
}

#endif
