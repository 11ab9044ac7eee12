#include <mazeplay/base/json.h>

#include <inttypes.h>
#include <math.h>
#include <string.h>

static void write_quoted(FILE *out, const char *text) {
    putc('"', out);
    for (; *text; text++) {
        const unsigned char c = (unsigned char)*text;
        if (c == '"' || c == '\\') putc('\\', out);
        if (c < ' ' || c == 0x7f) fprintf(out, "\\u%04x", c);
        else putc(c, out);
    }
    putc('"', out);
}

/* Writes what comes before a value, and returns the stream to write the value to. */
static FILE *begin_value(JsonWriter *json, const char *key) {
    if (json->needs_comma) putc(',', json->out);
    json->needs_comma = true;
    if (key) {
        write_quoted(json->out, key);
        putc(':', json->out);
    }
    return json->out;
}

JsonWriter json_begin_line(FILE *out) {
    JsonWriter json = {out, false};
    json_begin_object(&json, NULL);
    return json;
}

void json_end_line(JsonWriter *json) {
    json_end_object(json);
    putc('\n', json->out);
}

void json_begin_object(JsonWriter *json, const char *key) {
    putc('{', begin_value(json, key));
    json->needs_comma = false;
}

void json_end_object(JsonWriter *json) {
    putc('}', json->out);
    json->needs_comma = true;
}

void json_begin_array(JsonWriter *json, const char *key) {
    putc('[', begin_value(json, key));
    json->needs_comma = false;
}

void json_end_array(JsonWriter *json) {
    putc(']', json->out);
    json->needs_comma = true;
}

void json_put_null(JsonWriter *json, const char *key) {
    fputs("null", begin_value(json, key));
}

void json_put_bool(JsonWriter *json, const char *key, bool value) {
    fputs(value ? "true" : "false", begin_value(json, key));
}

void json_put_int(JsonWriter *json, const char *key, int64_t value) {
    fprintf(begin_value(json, key), "%" PRId64, value);
}

void json_put_int_or_null(JsonWriter *json, const char *key, bool present, int64_t value) {
    if (present) json_put_int(json, key, value);
    else json_put_null(json, key);
}

void json_put_real(JsonWriter *json, const char *key, double value) {
    char digits[64];
    size_t length = strlen(PRINT(digits, "%.6f", value));
    while (length > 2 && digits[length - 1] == '0' && digits[length - 2] != '.')
        digits[--length] = '\0';
    fputs(isnan(value) ? "null" : digits, begin_value(json, key));
}

void json_put_u64(JsonWriter *json, const char *key, uint64_t value) {
    fprintf(begin_value(json, key), "\"%" PRIu64 "\"", value);
}

void json_put_string(JsonWriter *json, const char *key, const char *value) {
    if (value) write_quoted(begin_value(json, key), value);
    else json_put_null(json, key);
}

FILE *json_begin_string(JsonWriter *json, const char *key) {
    putc('"', begin_value(json, key));
    return json->out;
}

void json_end_string(JsonWriter *json) {
    putc('"', json->out);
}
