/* Splitting, comparing and parsing C strings, independent of the locale. */
#include <mazeplay/base.h>

#include <inttypes.h>
#include <string.h>

static const char SPACES[] = " \t\r\n\v\f";

char *trim(char *string) {
    string += strspn(string, SPACES);
    size_t length = strlen(string);
    while (length && strchr(SPACES, string[length - 1])) string[--length] = '\0';
    return string;
}

char *split_field(char **rest, char separator) {
    char *field = *rest;
    *rest = strchr(field, separator);
    if (*rest) *(*rest)++ = '\0';
    return trim(field);
}

static int lower(char c) {
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

const char *next_word(char **rest) {
    if (*rest) *rest = trim(*rest);
    return *rest ? split_field(rest, ' ') : "";
}

void make_lower_case(char *string) {
    for (; *string; string++) *string = (char)lower(*string);
}

void capitalise(char *text) {
    if (*text >= 'a' && *text <= 'z') *text = (char)(*text - 'a' + 'A');
}

bool equals_nocase(const char *a, const char *b) {
    for (; lower(*a) == lower(*b); a++, b++)
        if (!*a) return true;
    return false;
}

bool has_prefix_nocase(const char *text, const char *start) {
    for (; *start; text++, start++)
        if (lower(*text) != lower(*start)) return false;
    return true;
}

bool has_prefix(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

static bool parse_digits(const char *word, uint64_t *value) {
    *value = 0;
    do {
        const uint64_t digit = (uint64_t)(*word - '0');
        if (digit > 9 || *value > (UINT64_MAX - digit) / 10) return false;
        *value = *value * 10 + digit;
    } while (*++word);
    return true;
}

bool parse_u64(const char *what, const char *word, uint64_t *value, Error *error) {
    return parse_digits(word, value) ||
           fail(error, "%s must be a whole number from 0 to %" PRIu64 ", not '%.40s'", what,
                UINT64_MAX, word);
}

bool parse_int(const char *what, const char *word, int low, int high, int *value, Error *error) {
    uint64_t size;
    if (parse_digits(word + (*word == '-' || *word == '+'), &size) && size <= INT32_MAX) {
        const int number = *word == '-' ? -(int)size : (int)size;
        if (number >= low && number <= high) {
            *value = number;
            return true;
        }
    }
    return fail(error, "%s must be a whole number from %d to %d, not '%.40s'", what, low, high,
                word);
}

bool parse_switch(const char *what, const char *word, bool *value, Error *error) {
    static const char *const words[] = {"off", "on", "no", "yes", "false", "true", "0", "1"};
    const int found = FIND_NAME(what, word, words, error);
    if (found < 0) return fail(error, "%s must be on or off, not '%.40s'", what, word);
    *value = found % 2;
    return true;
}

const char *table_name_at(const void *table, size_t row, size_t row_size) {
    const char *name;
    memcpy(&name, (const char *)table + row * row_size, sizeof name);
    return name;
}

int find_name(const char *what, const char *word, const void *table, size_t rows, size_t row_size,
              Error *error) {
    for (size_t row = 0; row < rows; row++)
        if (equals_nocase(word, table_name_at(table, row, row_size))) return (int)row;
    error_set(error, "unknown %s '%.40s'; choose from", what, word);
    for (size_t row = 0; row < rows; row++)
        PRINT_MORE(error->text, "%s %s", row ? "," : "", table_name_at(table, row, row_size));
    return -1;
}

bool room_name_check(const char *name, Error *error) {
    const size_t length = strlen(name);
    if (strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-.") != length)
        return fail(error, "A name has only the letters a to z, digits, and _ - .");
    return (length >= 1 && length < ROOM_NAME_SIZE) ||
           fail(error, "A name has 1 to %d characters.", ROOM_NAME_SIZE - 1);
}
