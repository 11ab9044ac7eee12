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
/* A whole number from 0. */
bool json_number_at(Parser *parser, int *number);
/* A string with its escapes undone, as far as they are ASCII. The caller frees it. */
bool json_string_at(Parser *parser, char **string);
/* Goes past an object, and notes where the value of each of these members starts. */
bool json_members(Parser *parser, const char *const *names, size_t count, const char **found);

/* A parser for a value that json_members found. */
static inline Parser *json_seek(Parser *parser, const char *value) {
    parser->at = value;
    return parser;
}

#endif
