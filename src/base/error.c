/* Formatting the message of an Error. */
#include <mazeplay/base.h>

#include <stdarg.h>
#include <stdio.h>

static void error_setv(Error *error, const char *format, va_list arguments) VPRINTF_LIKE(2);

static void error_setv(Error *error, const char *format, va_list arguments) {
    if (vsnprintf(error->text, sizeof error->text, format, arguments) < 0) error->text[0] = '\0';
    make_printable(error->text);
    error->kind = ERROR_OTHER;
}

void error_set(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    error_setv(error, format, arguments);
    va_end(arguments);
}

void error_prefix(Error *error, const char *format, ...) {
    const Error cause = *error;
    Error place;
    va_list arguments;
    va_start(arguments, format);
    error_setv(&place, format, arguments);
    va_end(arguments);
    /* The location is truncated, so that a long file name leaves room for the cause. */
    error_set(error, "%.200s: %s", place.text, cause.text);
    error->kind = cause.kind;
}
