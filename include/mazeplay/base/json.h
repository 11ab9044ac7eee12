/* The JSON writer. It streams, and places the commas, quotes and escapes.
 *
 * `key` is the name of a member inside an object, and NULL for an item of an array or for the
 * outermost value. A failed write shows in ferror(), for the owner of the stream to report. */
#ifndef MAZEPLAY_BASE_JSON_H
#define MAZEPLAY_BASE_JSON_H

#include <mazeplay/base.h>

#include <stdio.h>

typedef struct {
    FILE *out;
    bool needs_comma;
} JsonWriter;

/* Each line that mazeplay prints is one object. These two open it, and close it and the line. */
JsonWriter json_begin_line(FILE *out);
void json_end_line(JsonWriter *json);

void json_begin_object(JsonWriter *json, const char *key);
void json_end_object(JsonWriter *json);
void json_begin_array(JsonWriter *json, const char *key);
void json_end_array(JsonWriter *json);

void json_put_null(JsonWriter *json, const char *key);
void json_put_bool(JsonWriter *json, const char *key, bool value);
void json_put_int(JsonWriter *json, const char *key, int64_t value);
void json_put_int_or_null(JsonWriter *json, const char *key, bool present, int64_t value);
/* With one to six decimals, or null for NaN. */
void json_put_real(JsonWriter *json, const char *key, double value);
/* As a string of digits, since many readers keep only 53 bits of a number. */
void json_put_u64(JsonWriter *json, const char *key, uint64_t value);
/* UTF-8 text, or null for NULL. */
void json_put_string(JsonWriter *json, const char *key, const char *value);

/* For a long string that is made a letter at a time. Between these two the caller writes to the
 * stream that is returned, and only letters that need no escape. */
FILE *json_begin_string(JsonWriter *json, const char *key);
void json_end_string(JsonWriter *json);

#endif
