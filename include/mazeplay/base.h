/* What every module needs: errors, checked allocation, growable strings, UTF-8 and strict parsing.
 * Like the engine, src/base uses only the C library.
 *
 * Errors: a function that can fail takes an Error as its last parameter. On failure it returns
 * false or NULL and leaves one printable line in that Error, and each caller may prefix a location
 * with fail_at. Writes to a FILE are the exception: they are checked once, when the output is
 * finished. */
#ifndef MAZEPLAY_BASE_H
#define MAZEPLAY_BASE_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define MAZEPLAY_VERSION "3.0.0"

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

/* AddressSanitizer reserves terabytes of address space, so memory limits are skipped under it. */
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

/* Union-find: returns the root of the set that holds `member`, and halves the path to it. A root is
 * its own parent. */
static inline uint32_t set_root(uint32_t *parent, uint32_t member) {
    while (parent[member] != member) member = parent[member] = parent[parent[member]];
    return member;
}

/* Merges the sets of two members. Returns false if they were in one set already. */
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

/* The failures that a caller may need to tell apart. */
typedef enum {
    ERROR_OTHER,
    ERROR_UNSUITABLE,  /* this maze or this reading of a picture does not work, but another may */
    ERROR_UNCLEAR,     /* a person may be able to point out the maze in a picture, and its ends */
    ERROR_NOT_FOUND,   /* there is no such room or player */
    ERROR_OVER_BUDGET, /* the work needs more memory than it is allowed */
    ERROR_STOPPED,     /* the Observer cancelled the work */
    ERROR_LOCKED,      /* another process holds the database's lock */
    ERROR_DAMAGED,     /* a file that mazeplay wrote is corrupt */
    ERROR_REJECTED,    /* the database refuses this write, so a retry is useless */
    ERROR_TAKEN,       /* another player has that name, or one like it */
} ErrorKind;

typedef struct {
    char text[512];
    ErrorKind kind;
} Error;

void error_set(Error *error, const char *format, ...) PRINTF_LIKE(2);
/* Puts a location, such as a file's name, and ": " before the message. */
void error_prefix(Error *error, const char *format, ...) PRINTF_LIKE(2);
/* These set the error and evaluate to false: `return ok || fail(error, "...")`. */
#define fail(...) (error_set(__VA_ARGS__), false)
#define fail_as(cause, error, ...) (error_set(error, __VA_ARGS__), (error)->kind = (cause), false)
#define fail_at(...) (error_prefix(__VA_ARGS__), false)

/* Returns zeroed memory, or NULL with the error set. */
void *allocate(size_t count, size_t size, Error *error);
/* Like allocate, for a block that will be used in full. A large one gets huge pages where the
 * system has them, which saves page faults. */
void *allocate_huge_pages(size_t size, Error *error);
char *copy_string(const char *string, Error *error);
/* Grows `array` to hold `needed` items and returns it. On failure it returns NULL, and `array` is
 * still valid. */
void *reserve(void *array, size_t *capacity, size_t needed, size_t size, Error *error);

/* A growable string; {0} is empty. A failed allocation is remembered, so one text_ok at the end
 * checks all appends. */
typedef struct {
    char *bytes;
    size_t length, capacity;
    bool failed;
} Text;

void text_append(Text *text, const char *bytes, size_t length);
void text_add(Text *text, const char *string);
void text_addf(Text *text, const char *format, ...) PRINTF_LIKE(2);
void text_addv(Text *text, const char *format, va_list arguments) VPRINTF_LIKE(2);
void text_add_base64(Text *text, const void *bytes, size_t length);
const char *text_string(const Text *text);
bool text_has_prefix(const Text *text, const Text *start);
bool text_ok(const Text *text, Error *error);
void text_free(Text *text);

/* print_to is snprintf, and print_more appends. Both truncate silently and return `buffer`. */
char *print_to(char *buffer, size_t size, const char *format, ...) PRINTF_LIKE(3);
char *print_more(char *buffer, size_t size, const char *format, ...) PRINTF_LIKE(3);
#define PRINT(array, ...) print_to(array, sizeof(array), __VA_ARGS__)
#define PRINT_MORE(array, ...) print_more(array, sizeof(array), __VA_ARGS__)

static inline const char *plural(uint64_t count) {
    return count == 1 ? "" : "s";
}

enum { REPLACEMENT_CHARACTER = 0xfffd };
/* Decodes one character and advances `*at`, which must be before `end`. An invalid byte is skipped
 * and gives REPLACEMENT_CHARACTER. */
uint32_t utf8_next(const char **at, const char *end);
/* Encodes a character in at most four bytes, with no terminator, and returns how many. */
size_t utf8_put(uint32_t character, char *bytes);
bool utf8_has(const char *string, uint32_t character);
/* The columns taken on a terminal, whatever the locale. An unknown character counts as one. */
int character_width(uint32_t character);
int text_width(const char *text);
/* printf pads by bytes. This is the width to give to "%-*s" so that `text` fills `columns`. */
int padded_width(const char *text, int columns);
/* Replaces control characters, bidirectional overrides and invalid UTF-8 with '?', so that the
 * string is safe to print on a terminal. */
void make_printable(char *string);

/* Cuts white space from both ends, in place. */
char *trim(char *string);
/* Like strsep, but trims the field. `*rest` is NULL after the last field. */
char *split_field(char **rest, char separator);
/* Splits off the next word, skipping runs of spaces. Returns "" once `*rest` is NULL. */
const char *next_word(char **rest);
bool has_prefix(const char *text, const char *prefix);
/* These four change or ignore the case of ASCII letters only, whatever the locale. */
void make_lower_case(char *string);
void capitalise(char *text);
bool equals_nocase(const char *a, const char *b);
bool has_prefix_nocase(const char *text, const char *start);

/* A player's name is UTF-8 in any script, so lay it out by text_width. Of ASCII it has only what
 * the name of a room may have. */
enum { MAX_NAME_COLUMNS = 16, NAME_SIZE = 4 * MAX_NAME_COLUMNS + 1 };
enum { ROOM_NAME_SIZE = 17 };
/* The few characters allowed cannot form an escape sequence or a path. */
bool room_name_check(const char *name, Error *error);

/* `what` names the value in the error. */
bool parse_u64(const char *what, const char *word, uint64_t *value, Error *error);
bool parse_int(const char *what, const char *word, int low, int high, int *value, Error *error);
bool parse_switch(const char *what, const char *word, bool *value, Error *error);

/* Finds `word`, ignoring case, in an array whose rows each start with a `const char *` name.
 * Returns the row, or -1 with an error that lists the names. */
int find_name(const char *what, const char *word, const void *table, size_t rows, size_t row_size,
              Error *error);
const char *table_name_at(const void *table, size_t row, size_t row_size);
#define FIND_NAME(what, word, table, error)                                                        \
    find_name(what, word, table, COUNT(table), sizeof *(table), error)

#endif
