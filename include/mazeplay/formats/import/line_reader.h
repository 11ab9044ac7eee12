/* A file that is read a line at a time, as the lines come. */
#ifndef MAZEPLAY_FORMATS_IMPORT_LINE_READER_H
#define MAZEPLAY_FORMATS_IMPORT_LINE_READER_H

#include <mazeplay/base.h>

typedef struct {
    const char *path;
    int fd;
    size_t limit;
    bool too_large;    /* it is known to be larger than that */
    bool ended;        /* and all has been taken */
    size_t line_count; /* taken so far */
    size_t at, length;
    char chunk[1 << 14];
} LineReader;

/* "-" is standard input. No text is let grow past `limit`. Every error names the file. */
bool line_reader_open(LineReader *feed, const char *path, size_t limit, Error *error);
void line_reader_close(LineReader *feed);
/* Both add to `text`: the next line with its end, or all that is left. */
bool line_reader_next(LineReader *feed, Text *text, Error *error);
bool line_reader_rest(LineReader *feed, Text *text, Error *error);
/* Whether line_reader_next would not have to wait. */
bool line_reader_has_line(const LineReader *feed);
/* Whether the end is what comes next, but for white space, and comes that soon. */
bool line_reader_ends_within(LineReader *feed, int ms);

#endif
