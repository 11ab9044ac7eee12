/* What every module needs: errors, checked memory, growing text, and strict parsing of words. */
#ifndef MAZEPLAY_BASE_H
#define MAZEPLAY_BASE_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define MAZEPLAY_VERSION "2.0.0"

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

#ifdef __GNUC__
#define PRINTF_LIKE(at) __attribute__((format(printf, at, (at) + 1)))
#define VPRINTF_LIKE(at) __attribute__((format(printf, at, 0)))
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define PREFETCH(address) __builtin_prefetch(address)
#define ALWAYS_INLINE inline __attribute__((always_inline))
#else
#define PRINTF_LIKE(at)
#define VPRINTF_LIKE(at)
#define UNLIKELY(condition) (condition)
#define PREFETCH(address) ((void)0)
#define ALWAYS_INLINE inline
#endif

/* AddressSanitizer maps terabytes for itself, so no limit on memory can hold under it. */
#if defined(__SANITIZE_ADDRESS__)
#define SANITIZED true
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define SANITIZED true
#endif
#endif
#ifndef SANITIZED
#define SANITIZED false
#endif

/* `low` wins if the range is empty. */
static inline int clamp(int value, int low, int high) {
    return MAX(low, MIN(value, high));
}

/* In a forest of disjoint sets, where a root is its own parent. Shortens the path that it takes. */
static inline uint32_t set_root(uint32_t *parent, uint32_t member) {
    while (parent[member] != member) member = parent[member] = parent[parent[member]];
    return member;
}

/* False if they were in one set already. */
static inline bool sets_unite(uint32_t *parent, uint32_t member, uint32_t other) {
    const uint32_t first = set_root(parent, member), second = set_root(parent, other);
    parent[first] = second;
    return first != second;
}

static inline int gcd(int a, int b) {
    while (b) {
        const int rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

/* The failures that a caller may want to tell from the rest. */
typedef enum {
    ERROR_OTHER,
    ERROR_NOT_FOUND,   /* this maze does not suit the rules, though another of its kind may */
    ERROR_OVER_BUDGET, /* the work needs more memory than its observer allows */
    ERROR_STOPPED,     /* its observer stopped the work */
    ERROR_LOCKED,      /* another process has the database for now */
    ERROR_DAMAGED,     /* a file of ours is not as we wrote it */
    ERROR_REJECTED,    /* the database refuses this write, and always will */
} ErrorKind;

/* A function that can fail returns false or NULL and leaves one printable line here. */
typedef struct {
    char text[512];
    ErrorKind kind;
} Error;

void error_set(Error *error, const char *format, ...) PRINTF_LIKE(2);
/* Puts a place, such as a file's name, and ": " before the cause. */
void error_prefix(Error *error, const char *format, ...) PRINTF_LIKE(2);
#define fail(...) (error_set(__VA_ARGS__), false)
#define fail_as(cause, error, ...) (error_set(error, __VA_ARGS__), (error)->kind = (cause), false)
#define fail_at(...) (error_prefix(__VA_ARGS__), false)

/* Zeroed memory. */
void *allocate(size_t count, size_t size, Error *error);
/* The same for bytes that will all be used. Where it can, it spares a large block the fault on each
 * small page. */
void *allocate_huge_pages(size_t size, Error *error);
char *copy_string(const char *string, Error *error);
/* Returns `array` with room for `needed` items, or NULL, and then `array` is untouched. */
void *reserve(void *array, size_t *capacity, size_t needed, size_t size, Error *error);

/* A growing string; {0} is empty. A failed allocation sticks until text_ok reports it. */
typedef struct {
    char *bytes;
    size_t length, capacity;
    bool failed;
} Text;

void text_append(Text *text, const char *bytes, size_t length);
void text_add(Text *text, const char *string);
void text_addf(Text *text, const char *format, ...) PRINTF_LIKE(2);
void text_addv(Text *text, const char *format, va_list arguments) VPRINTF_LIKE(2);
const char *text_string(const Text *text);
bool text_has_prefix(const Text *text, const Text *start);
bool text_ok(const Text *text, Error *error);
void text_free(Text *text);

/* snprintf and its appending twin, for labels that may be cut. They return `buffer`. */
char *print_to(char *buffer, size_t size, const char *format, ...) PRINTF_LIKE(3);
char *print_more(char *buffer, size_t size, const char *format, ...) PRINTF_LIKE(3);
#define PRINT(array, ...) print_to(array, sizeof(array), __VA_ARGS__)
#define PRINT_MORE(array, ...) print_more(array, sizeof(array), __VA_ARGS__)

/* The ending of a noun that follows this number. */
static inline const char *plural(uint64_t count) {
    return count == 1 ? "" : "s";
}

enum { REPLACEMENT_CHARACTER = 0xfffd };
/* Takes one character from `*at`, which is before `end`; a stray byte gives REPLACEMENT_CHARACTER.
 */
uint32_t utf8_next(const char **at, const char *end);
/* Writes at most four bytes and returns how many. */
size_t utf8_put(uint32_t character, char *bytes);
bool utf8_has(const char *string, uint32_t character);
/* Replaces control characters and broken UTF-8 with '?', so that text stays text. */
void make_printable(char *string);

/* Cuts white space from both ends, in place. */
char *trim(char *string);
/* Splits off the text before `separator`, trimmed. `*rest` is NULL after the last piece. */
char *split_field(char **rest, char separator);
/* The same at any number of spaces. Empty once `*rest` is NULL. */
const char *next_word(char **rest);
bool has_prefix(const char *text, const char *prefix);
/* These four change or ignore the case of ASCII letters only, whatever the locale. */
void make_lower_case(char *string);
void capitalise(char *text);
bool equals_nocase(const char *a, const char *b);
bool has_prefix_nocase(const char *text, const char *start);

enum { NAME_SIZE = 17 };
/* Of a player or a room. So narrow a set can hold no escape sequence, no path, and no look-alike
 * from another script. */
bool name_check(const char *name, Error *error);

/* `what` names the value in the error. */
bool parse_u64(const char *what, const char *word, uint64_t *value, Error *error);
bool parse_int(const char *what, const char *word, int low, int high, int *value, Error *error);
bool parse_switch(const char *what, const char *word, bool *value, Error *error);

/* Finds `word` in a table whose rows each start with their name. Returns the row, or -1 with an
 * error that lists the names. */
int find_name(const char *what, const char *word, const void *table, size_t rows, size_t row_size,
              Error *error);
const char *table_name_at(const void *table, size_t row, size_t row_size);
#define FIND_NAME(what, word, table, error)                                                        \
    find_name(what, word, table, COUNT(table), sizeof *(table), error)

#endif
