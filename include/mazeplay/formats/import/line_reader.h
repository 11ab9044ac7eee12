/* Reads a file or a pipe one line at a time, without waiting for the lines after it. */
#ifndef MAZEPLAY_FORMATS_IMPORT_LINE_READER_H
#define MAZEPLAY_FORMATS_IMPORT_LINE_READER_H

#include <mazeplay/base.h>

typedef struct {
    const char *path;
    int fd;
    size_t limit;
    bool too_large;    /* the file's size is known to exceed the limit */
    bool ended;        /* the end of the file was reached, and the chunk is empty */
    size_t line_count; /* lines returned so far */
    size_t at, length;
    char chunk[1 << 14];
} LineReader;

/* "-" is standard input. A read fails if its Text would grow past `limit`. Every error names the
 * file. */
bool line_reader_open(LineReader *reader, const char *path, size_t limit, Error *error);
void line_reader_close(LineReader *reader);
/* Both append to `text`: the next line with its newline, or the rest of the file. */
bool line_reader_next(LineReader *reader, Text *text, Error *error);
bool line_reader_rest(LineReader *reader, Text *text, Error *error);
/* Whether a whole line is buffered, so that line_reader_next will not block. */
bool line_reader_has_line(const LineReader *reader);
/* Skips buffered white space, and returns whether the end of the file follows within `ms`. */
bool line_reader_skip_to_end(LineReader *reader, int ms);

#endif
